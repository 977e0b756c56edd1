// Making a pair of streams over a socket.
#pragma once
#include "events/stream/connection.h"

void fnd_socket_streams_create(__NSStreamConnection *connection, NSInputStream *__strong *input,
                               NSOutputStream *__strong *output);
