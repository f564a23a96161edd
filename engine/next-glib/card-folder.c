/* A folder as the SD card. No symbolic link in it is followed, so nothing outside can be reached.
 */

#include "engine/next-glib/next-glib.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct NextCardFolder {
    int folder;
};

static NextCardError error_of(int number)
{
    switch (number) {
    case ENOENT:
        return NEXT_CARD_NO_FILE;
    case EACCES:
    case EPERM:
    case ELOOP:
    case ENXIO:
        return NEXT_CARD_DENIED;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return NEXT_CARD_FULL;
    case EISDIR:
        return NEXT_CARD_IS_FOLDER;
    case ENOTDIR:
        return NEXT_CARD_NOT_FOLDER;
    case EEXIST:
        return NEXT_CARD_EXISTS;
    case EROFS:
        return NEXT_CARD_READ_ONLY;
    default:
        return NEXT_CARD_FAULT;
    }
}

/* A card ignores case. Of several names that match, the exact one wins, and then the first. */
static char *spell_as_stored(int folder, const char *name)
{
    char *found = NULL;
    int copy = openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *listing = copy < 0 ? NULL : fdopendir(copy);
    for (const struct dirent *entry;
         listing && g_strcmp0(found, name) != 0 && (entry = readdir(listing));) {
        if (g_ascii_strcasecmp(entry->d_name, name) == 0 &&
            (!found || strcmp(entry->d_name, name) == 0 || strcmp(entry->d_name, found) < 0)) {
            g_free(found);
            found = g_strdup(entry->d_name);
        }
    }
    if (listing)
        closedir(listing);
    return found ? found : g_strdup(name);
}

/* By its mode, which does not stop root. A file that is yet to be made goes by its folder's. */
static gboolean is_read_only(int folder, const char *name, int flags)
{
    struct stat status;
    gboolean is_known = fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ||
                        (flags & O_CREAT && fstat(folder, &status) == 0);
    return is_known && !(status.st_mode & 0222);
}

/* Gives a descriptor or an error. Without O_NONBLOCK, a pipe would wait for ever. */
static int open_entry(int folder, const char *name, int flags)
{
    if (flags & O_WRONLY && is_read_only(folder, name, flags))
        return NEXT_CARD_DENIED;
    int opened = openat(folder, name, flags | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
    return opened < 0 ? error_of(errno) : opened;
}

static int open_within(const NextCardFolder *card, const char *path, int flags)
{
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    int opened = card->folder;
    for (char **name = names; *name && opened >= 0; name++) {
        int folder = opened;
        g_autofree char *stored = spell_as_stored(folder, *name);
        opened = open_entry(folder, stored, name[1] ? O_RDONLY | O_DIRECTORY : flags);
        if (folder != card->folder)
            close(folder);
    }
    return opened;
}

static int32_t size_of(int file)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return error_of(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? NEXT_CARD_IS_FOLDER : NEXT_CARD_DENIED;
    return (int32_t)MIN(status.st_size, G_MAXINT32);
}

static int32_t open_file(const char *path, NextCreation creation, bool writes, void *card)
{
    int flags = writes ? O_WRONLY : O_RDONLY;
    if (creation == NEXT_OPEN_OR_CREATE)
        flags |= O_CREAT;
    else if (creation != NEXT_OPEN_EXISTING)
        flags = O_WRONLY | O_CREAT | (creation == NEXT_CREATE_NEW ? O_EXCL : O_TRUNC);
    int file = open_within(card, path, flags);
    if (file < 0)
        return file;
    int32_t size = size_of(file);
    close(file);
    return size;
}

/* `count` is what pread() or pwrite() has just given. */
static int32_t finish(int file, ssize_t count)
{
    int32_t result = count < 0 ? error_of(errno) : (int32_t)count;
    close(file);
    return result;
}

static int32_t read_file(const char *path, uint32_t offset, uint8_t *bytes, uint32_t size,
                         void *card)
{
    int file = open_within(card, path, O_RDONLY);
    return file < 0 ? file : finish(file, pread(file, bytes, size, offset));
}

static int32_t write_file(const char *path, uint32_t offset, const uint8_t *bytes, uint32_t size,
                          void *card)
{
    int file = open_within(card, path, O_WRONLY);
    return file < 0 ? file : finish(file, pwrite(file, bytes, size, offset));
}

NextCardFolder *next_card_folder_new(const char *path, GError **error)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        int number = errno;
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(number),
                            g_strerror(number));
        return NULL;
    }
    return g_memdup2(&(NextCardFolder){folder}, sizeof(NextCardFolder));
}

void next_card_folder_free(NextCardFolder *card)
{
    close(card->folder);
    g_free(card);
}

NextCard next_card_folder_card(NextCardFolder *card)
{
    return (NextCard){open_file, read_file, write_file, card};
}
