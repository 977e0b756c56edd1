// Notifications between the processes of one user. A notification is only a name. Posts that come close
// together may be delivered as one. A name that starts with "self." stays in its process.
#pragma once
#include <dispatch/dispatch.h>
#include <os/base.h>

#define NOTIFY_STATUS_OK 0
#define NOTIFY_STATUS_INVALID_NAME 1
#define NOTIFY_STATUS_INVALID_TOKEN 2
#define NOTIFY_STATUS_INVALID_FILE 4
#define NOTIFY_STATUS_INVALID_SIGNAL 5
#define NOTIFY_STATUS_INVALID_REQUEST 6
#define NOTIFY_STATUS_NOT_AUTHORIZED 7
#define NOTIFY_STATUS_FAILED 1000000

#define NOTIFY_TOKEN_INVALID (-1)
#define NOTIFY_REUSE 1

OS_EXPORT uint32_t notify_post(const char *name);

#ifdef __BLOCKS__
typedef void (^notify_handler_t)(int token);
OS_EXPORT uint32_t notify_register_dispatch(const char *name, int *token, dispatch_queue_t queue,
                                            notify_handler_t handler);
#endif
OS_EXPORT uint32_t notify_register_signal(const char *name, int signal, int *token);
// Each notification writes the token to `*file`, as 4 bytes in network order. With NOTIFY_REUSE, `*file`
// comes from an earlier call. The file is closed when its last token is cancelled.
OS_EXPORT uint32_t notify_register_file_descriptor(const char *name, int *file, int flags, int *token);
OS_EXPORT uint32_t notify_register_check(const char *name, int *token);

// Sets `*was_posted` to 1 in the first call for a token, and later if there was a post since the last call.
OS_EXPORT uint32_t notify_check(int token, int *was_posted);

OS_EXPORT uint32_t notify_cancel(int token);
OS_EXPORT bool notify_is_valid_token(int token);

// Posts are held back, and delivered as one when every suspension has been resumed.
OS_EXPORT uint32_t notify_suspend(int token);
OS_EXPORT uint32_t notify_resume(int token);

// A name has a number, which starts as 0 and lasts while any process is registered for the name.
OS_EXPORT uint32_t notify_set_state(int token, uint64_t state);
OS_EXPORT uint32_t notify_get_state(int token, uint64_t *state);
