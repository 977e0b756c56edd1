# The isa command. Each folder includes only those before it: base, compiler, program, interface, verbs.
file(GLOB sources CONFIGURE_DEPENDS base/*.c compiler/*.c program/*.c interface/*.c verbs/*.c)
add_executable(isa-command main.c ${sources})
set_target_properties(isa-command PROPERTIES OUTPUT_NAME isa)
target_include_directories(isa-command PRIVATE .)
target_compile_definitions(isa-command PRIVATE ISA_VERSION="${PROJECT_VERSION}")
