// Users and groups. getpwuid_r and its relatives would make every static link warn, so only the local
// accounts of /etc/passwd and /etc/group are found.
#pragma once
#include <Foundation/NSString.h>

// The strings are autoreleased. They are nil if there is no such account, and a group has only a name.
struct fnd_account {
    NSString *name, *full_name, *home;
    id_t number;
};

// Each function finds the account with the name or, if the name is nil, with the number.
struct fnd_account fnd_account_of_user(NSString *name, id_t number);
struct fnd_account fnd_account_of_group(NSString *name, id_t number);
