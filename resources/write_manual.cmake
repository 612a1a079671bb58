# Fills the man page with the program's own help, so that the two cannot disagree.
set(HELP "")
foreach(subcommand IN ITEMS "" scan ask serve letter export folders models crowd search)
  execute_process(COMMAND "${program}" ${subcommand} --help
    OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "\n" "\n\\&" text "${text}")
  string(APPEND HELP ".SS likeness ${subcommand}\n.nf\n${text}\n.fi\n")
endforeach()
configure_file("${CMAKE_CURRENT_LIST_DIR}/likeness.1.in" "${manual}" @ONLY)
file(ARCHIVE_CREATE OUTPUT "${manual}.gz" PATHS "${manual}" FORMAT raw COMPRESSION GZip)
