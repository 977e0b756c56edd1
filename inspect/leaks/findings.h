// Sends the objects that were not reached, and the references among them, to the command.
#pragma once

// Call it after reach_mark.
void findings_send(void);
