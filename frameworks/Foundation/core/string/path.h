// Path functions that other parts of Foundation use.
#pragma once
#include "core/string/file_name.h"
#include <Foundation/NSPathUtilities.h>

// Returns the absolute path with every symbolic link resolved, or nil if there is no such file.
NSString *fnd_path_resolved(NSString *path);

// This function follows symbolic links.
bool fnd_path_is_folder(NSString *path);

// Returns $XDG_DATA_HOME or its default, even in an app that has a container.
NSString *fnd_path_data_home(void);

// Returns nil if the working folder has been removed.
NSString *fnd_path_working_folder(void);
