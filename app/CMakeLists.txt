add_executable(marey)
marey_add_folders(marey .)
target_link_libraries(marey PRIVATE marey_ui)
