// Selectors, and subclasses of Plain, made at run time.
#pragma once
#import "fixture.h"

// `stem` and the number, in memory that is never freed, since some runtimes keep the pointer.
char *numbered_name(const char *stem, long number);

// A registered subclass of Plain whose methods for the selectors all return 1, from one function.
Class subclass_new(const char *name, const SEL *selectors, int count);

// Fills `instances` with one instance each of that many new subclasses.
void subclass_instances(id *instances, int classes, const SEL *selectors, int count);
