#include "site/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static int map(kb_str *bytes, int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    if (!S_ISREG(facts.st_mode))
        return S_ISDIR(facts.st_mode) ? EISDIR : EINVAL;
    if (facts.st_size == 0)
        return 0;
    const char *start = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED)
        return errno;
    *bytes = (kb_str){start, (size_t)facts.st_size};
    return 0;
}

int kb_mapping_open(kb_str *bytes, const char *path) {
    *bytes = KB_STR("");
    int descriptor = open(path, O_RDONLY | O_NONBLOCK); /* a named pipe would wait for a writer */
    if (descriptor < 0)
        return errno;
    int error = map(bytes, descriptor);
    close(descriptor);
    return error;
}

void kb_mapping_close(kb_str *bytes) {
    if (bytes->len > 0)
        munmap((void *)bytes->ptr, bytes->len);
    *bytes = KB_STR("");
}
