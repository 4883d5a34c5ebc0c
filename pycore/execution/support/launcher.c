/* Makes a program its own launcher, as launcher.py is for any other: each run is a fork of a process
   that has loaded its libraries and done nothing else. Loading them takes longer than a small test.
   A student may have a `read` or an `open` of their own, so the kernel is called directly. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_REQUEST = 1 << 16, MAX_WORDS = 1 << 12, NOT_STARTED = 127 };

static char request[MAX_REQUEST];
static char *words[MAX_WORDS]; /* the file to be the standard input, then the command */

static void take_request(void) {
    long size = 0, count = 0;
    while (size == 0 || request[size - 1] != '\n') {
        long more = syscall(SYS_read, 0, request + size, MAX_REQUEST - size);
        if (more <= 0) _exit(0);
        size += more;
    }
    words[count++] = request;
    for (char *at = request; at < request + size - 1 && count < MAX_WORDS - 1; at++) {
        if (*at == '\x1f') {
            *at = '\0';
            words[count++] = at + 1;
        } else if (*at == '\0') {
            *at = '\n';
        }
    }
    request[size - 1] = '\0';
    words[count] = NULL;
}

static void begin_run(void) {
    /* A plain opening would wait for ever if the typist had already finished. */
    long keys = syscall(SYS_openat, AT_FDCWD, words[0], O_RDONLY | O_NONBLOCK);
    syscall(SYS_fcntl, keys, F_SETFL, 0);
    syscall(SYS_dup3, keys, 0, 0);
    syscall(SYS_close, keys);
    if (words[2]) { /* Only a fresh start can be given arguments. */
        execv(words[1], words + 1);
        _exit(NOT_STARTED);
    }
}

/* Returns only in a process that is to run the program. */
static void serve(void) {
    if (!getenv("WORDTRAIL_LAUNCHER")) return;
    unsetenv("WORDTRAIL_LAUNCHER");
    snprintf(request, MAX_REQUEST, "%s/events", getenv("WORDTRAIL_STREAMS"));
    int events = syscall(SYS_openat, AT_FDCWD, request, O_WRONLY | O_APPEND), status = 0;
    for (;;) {
        dprintf(events, "done %d\n", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
        take_request();
        pid_t run = fork();
        if (run == 0) break;
        if (run < 0 || waitpid(run, &status, 0) < 0) _exit(NOT_STARTED);
    }
    syscall(SYS_close, events);
    begin_run();
}
