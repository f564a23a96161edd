#include "editor/document/draft-lock.h"

#include <glib/gstdio.h>

struct DraftLock {
    char *path;
    GSocket *listener; /* NULL if there could be none */
};

/* A socket's path must be short, as that of a draft need not be. */
static char *socket_path(const char *draft_path)
{
    g_autofree char *file = g_path_get_basename(draft_path);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, file, -1);
    g_autofree char *name = g_strdup_printf("chicane-%.12s", digest);
    return g_build_filename(g_get_user_runtime_dir(), name, NULL);
}

static GSocket *new_socket(void)
{
    GSocket *socket =
        g_socket_new(G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, NULL);
    if (socket)
        g_socket_set_blocking(socket, FALSE);
    return socket;
}

/* Nobody answers, so in time the callers fill the queue. */
static gboolean is_listening(GSocketAddress *address)
{
    g_autoptr(GSocket) caller = new_socket();
    g_autoptr(GError) error = NULL;
    return caller && (g_socket_connect(caller, address, NULL, &error) ||
                      g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING) ||
                      g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK));
}

DraftLock *draft_lock_take(const char *draft_path)
{
    g_autofree char *path = socket_path(draft_path);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(path);
    if (is_listening(address))
        return NULL;
    g_remove(path);
    GSocket *listener = new_socket();
    if (listener &&
        !(g_socket_bind(listener, address, FALSE, NULL) && g_socket_listen(listener, NULL)))
        g_clear_object(&listener);
    DraftLock lock = {g_steal_pointer(&path), listener};
    return g_memdup2(&lock, sizeof lock);
}

void draft_lock_free(DraftLock *lock)
{
    g_remove(lock->path);
    g_clear_object(&lock->listener);
    g_free(lock->path);
    g_free(lock);
}
