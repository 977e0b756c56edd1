// The notifications that the system posts.
#pragma once

// A message was sent through <asl.h>.
#define kNotifyASLDBUpdate "com.apple.system.logger.message"
