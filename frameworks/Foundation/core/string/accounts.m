#include "core/string/accounts.h"
#include "core/string/names.h"
#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>

// A group's line lists its members, so it can be long. The memory that no line reaches is never touched.
enum { LINE_CAPACITY = 1 << 20 };

static bool next_user(FILE *file, char *line, const char *name, id_t number, struct fnd_account *account) {
    struct passwd storage, *user;
    if (fgetpwent_r(file, &storage, line, LINE_CAPACITY, &user)) return false;
    if (name ? strcmp(user->pw_name, name) != 0 : user->pw_uid != number) return true;
    // The full name is followed by the office and the telephone numbers.
    const char *details = user->pw_gecos ?: "";
    *account = (struct fnd_account){fnd_name_string(user->pw_name),
                                    fnd_file_name_decode(details, strcspn(details, ",")),
                                    fnd_name_string(user->pw_dir ?: ""), user->pw_uid};
    return false;
}

static bool next_group(FILE *file, char *line, const char *name, id_t number, struct fnd_account *account) {
    struct group storage, *group;
    if (fgetgrent_r(file, &storage, line, LINE_CAPACITY, &group)) return false;
    if (name ? strcmp(group->gr_name, name) != 0 : group->gr_gid != number) return true;
    *account = (struct fnd_account){.name = fnd_name_string(group->gr_name), .number = group->gr_gid};
    return false;
}

// `next` reads one line, and returns whether the search goes on.
static struct fnd_account find(const char *path, typeof(next_user) next, NSString *name, id_t number) {
    struct fnd_account account = {0};
    const char *bytes = name ? fnd_name_bytes(name) : NULL;
    FILE *file = fopen(path, "re");
    if (!file) return account;
    char *line = malloc(LINE_CAPACITY);
    while (line && next(file, line, bytes, number, &account)) continue;
    free(line);
    fclose(file);
    return account;
}

struct fnd_account fnd_account_of_user(NSString *name, id_t number) {
    return find("/etc/passwd", next_user, name, number);
}

struct fnd_account fnd_account_of_group(NSString *name, id_t number) {
    return find("/etc/group", next_group, name, number);
}
