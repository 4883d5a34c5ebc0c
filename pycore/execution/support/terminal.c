/* Linked into every C and C++ program. Its streams are buffered as they are on a terminal, so a
   prompt is printed before its answer is read, and a crash loses no finished line. */
#include <stdio.h>

#ifdef __linux__
#include "launcher.c"
#else
static void serve(void) {}
#endif

/* It comes before any of the program's global objects can read or print. */
__attribute__((constructor(101))) static void wordtrail_terminal(void) {
    serve();
#ifdef _WIN32
    setvbuf(stdout, NULL, _IONBF, 0);
#else
    setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}
