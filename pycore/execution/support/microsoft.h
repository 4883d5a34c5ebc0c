/* What students use of Microsoft's C library, and of Visual Studio's own headers.
   It calls the compiler's built-in functions, as <string.h> has names that a student may use. */
#pragma once
#include <stdio.h>

#ifdef _WIN32
#include <tchar.h>
#else
#include <errno.h>
#include <stdarg.h>

typedef int errno_t;
typedef char TCHAR, _TCHAR;
#define __int64 long long
#define _tmain main
#define _countof(array) (sizeof(array) / sizeof(*(array)))
#define _TRUNCATE ((size_t) -1)
#define STRUNCATE 80

#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : errno)
#define freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) ? 0 : errno)
#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r
#define _strdup strdup
#define _stricmp strcasecmp
#define stricmp strcasecmp

/* As on Windows, a text that does not fit ends the program. */
static inline void wordtrail_must_fit(size_t length, size_t size) {
    if (length < size) return;
    fputs("Buffer is too small\n", stderr);
    __builtin_abort();
}

static inline size_t strnlen_s(const char *text, size_t most) {
    size_t length = 0;
    while (text && length < most && text[length]) length++;
    return length;
}

static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = strnlen_s(from, most);
    int is_cut = most == _TRUNCATE && size && length >= size;
    if (is_cut) length = size - 1;
    wordtrail_must_fit(length, size);
    __builtin_memmove(to, from, length);
    to[length] = 0;
    return is_cut ? STRUNCATE : 0;
}

static inline errno_t strncat_s(char *to, size_t size, const char *from, size_t most) {
    size_t used = strnlen_s(to, size);
    return strncpy_s(to + used, size - used, from, most);
}

static inline errno_t strcpy_s(char *to, size_t size, const char *from) {
    return strncpy_s(to, size, from, __builtin_strlen(from));
}

static inline errno_t strcat_s(char *to, size_t size, const char *from) {
    return strncat_s(to, size, from, __builtin_strlen(from));
}

static inline errno_t memcpy_s(void *to, size_t size, const void *from, size_t count) {
    if (count) wordtrail_must_fit(count - 1, size);
    __builtin_memcpy(to, from, count);
    return 0;
}

static inline errno_t wordtrail_recase(char *text, size_t size, char from, char to) {
    wordtrail_must_fit(strnlen_s(text, size), size);
    for (; *text; text++)
        if (*text >= from && *text < from + 26) *text += to - from;
    return 0;
}

static inline errno_t _strlwr_s(char *text, size_t size) {
    return wordtrail_recase(text, size, 'A', 'a');
}

static inline errno_t _strupr_s(char *text, size_t size) {
    return wordtrail_recase(text, size, 'a', 'A');
}

static inline int sprintf_s(char *to, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(to, size, format, values);
    va_end(values);
    wordtrail_must_fit(length, size);
    return length;
}

static inline char *gets_s(char *to, size_t size) {
    size_t length = 0;
    int letter = getchar();
    if (letter == EOF) return NULL;
    for (; letter != EOF && letter != '\n'; letter = getchar()) {
        wordtrail_must_fit(length + 1, size);
        to[length++] = (char) letter;
    }
    to[length] = 0;
    return to;
}

/* The character that ends the directive whose width, if it has one, is at `at`. */
static inline const char *wordtrail_directive_end(const char *at) {
    at += __builtin_strspn(at, "0123456789hljztL");
    if (*at != '[') return at;
    at += 2 + (at[1] == '^');
    return at + __builtin_strcspn(at, "]");
}

/* One %s, %c or %[ that is given a size. What does not fit is no match, and leaves "". */
static inline int wordtrail_scan_text(
    FILE *file, const char *kind, int kind_length, unsigned width, char *to, unsigned size, int *taken
) {
    enum { MOST = 1 << 20 };
    int is_string = *kind != 'c';
    if (size > MOST) size = MOST;
    if (!width) width = is_string ? size + !size : 1;
    char directive[kind_length + 16], *text = (char *) __builtin_malloc(width + 1);
    snprintf(directive, sizeof directive, "%%%u%.*s%%n", width, kind_length, kind);
    int matched = fscanf(file, directive, text, taken);
    if (matched == 1) {
        size_t needed = is_string ? __builtin_strlen(text) + 1 : (size_t) *taken;
        matched = needed <= size;
        if (matched) __builtin_memcpy(to, text, needed);
        else if (size) *to = 0;
    }
    __builtin_free(text);
    return matched;
}

/* A format is followed one directive or character at a time, as some directives take two values. */
static inline int wordtrail_scan(FILE *file, const char *format, va_list values) {
    int assigned = 0, total = 0;
    for (const char *at = format, *last; *at; at = last + 1) {
        int is_directive = *at == '%', taken = -1, matched;
        last = is_directive ? wordtrail_directive_end(at + 1 + (at[1] == '*')) : at;
        if (!*last) break;
        int assigns = is_directive && at[1] != '*' && *last != '%';
        void *to = assigns ? va_arg(values, void *) : (void *) &taken;
        if (assigns && *last == 'n') {
            *(int *) to = total;
            continue;
        }
        if (assigns && __builtin_strchr("sc]", *last)) {
            unsigned width = 0, size = va_arg(values, unsigned);
            for (at++; *at >= '0' && *at <= '9'; at++) width = 10 * width + (*at - '0');
            matched = wordtrail_scan_text(file, at, last + 1 - at, width, (char *) to, size, &taken);
        } else {
            char directive[last - at + 4];
            snprintf(directive, sizeof directive, "%.*s%%n", (int) (last + 1 - at), at);
            matched = fscanf(file, directive, to, &taken);
        }
        if (taken < 0 || matched < assigns) return matched == EOF && !assigned ? EOF : assigned;
        assigned += assigns;
        total += taken;
    }
    return assigned;
}

static inline int wordtrail_fscanf(FILE *file, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int assigned = wordtrail_scan(file, format, values);
    va_end(values);
    return assigned;
}

static inline int wordtrail_sscanf(const char *text, const char *format, ...) {
    FILE *file = *text ? fmemopen((void *) text, __builtin_strlen(text), "r") : NULL;
    if (!file) return EOF;
    va_list values;
    va_start(values, format);
    int assigned = wordtrail_scan(file, format, values);
    va_end(values);
    fclose(file);
    return assigned;
}

/* Windows finds a last size that was left out in whatever memory holds. Here it is no limit. */
#define scanf_s(...) wordtrail_fscanf(stdin, __VA_ARGS__, ~0u)
#define fscanf_s(...) wordtrail_fscanf(__VA_ARGS__, ~0u)
#define sscanf_s(...) wordtrail_sscanf(__VA_ARGS__, ~0u)

#ifdef __cplusplus
/* C++ may leave out the size of an array. */
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) {
    return strcpy_s(to, N, from);
}
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) {
    return strcat_s(to, N, from);
}
template <size_t N> errno_t strncpy_s(char (&to)[N], const char *from, size_t most) {
    return strncpy_s(to, N, from, most);
}
template <size_t N> errno_t strncat_s(char (&to)[N], const char *from, size_t most) {
    return strncat_s(to, N, from, most);
}
template <size_t N> errno_t _strlwr_s(char (&text)[N]) { return _strlwr_s(text, N); }
template <size_t N> errno_t _strupr_s(char (&text)[N]) { return _strupr_s(text, N); }
template <size_t N> char *gets_s(char (&to)[N]) { return gets_s(to, N); }
template <size_t N, class... Values> int sprintf_s(char (&to)[N], const char *format, Values... all) {
    return sprintf_s(to, N, format, all...);
}
#endif
#endif
