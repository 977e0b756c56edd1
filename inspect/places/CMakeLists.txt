add_library(inspect_places SHARED places.c)
set_target_properties(inspect_places PROPERTIES OUTPUT_NAME isa-places SOVERSION 1)
target_include_directories(inspect_places PRIVATE ..)
target_link_libraries(inspect_places PRIVATE symbols)
