// The descriptions that a progress has unless the program sets its own.
#pragma once
#include <Foundation/NSProgress.h>

NSString *fnd_progress_description(NSProgress *progress);
NSString *fnd_progress_additional_description(NSProgress *progress);
