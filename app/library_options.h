#pragma once

#include "app/command_line.h"
#include "core/album/session/album.h"

/// FOLDER, --library, --models and --strategy, which several subcommands share.
namespace likeness::app {

void addLibraryOptions(CommandLine& line);
void addStrategyOption(CommandLine& line);

people::Strategy strategyOf(const CommandLine& line);
QString folderOf(const CommandLine& line);
QString libraryFileOf(const CommandLine& line);
QString modelsFolderOf(const CommandLine& line);

/// The album of a folder that has been scanned.
std::unique_ptr<album::Album> openAlbum(const CommandLine& line, album::Album::Access access,
                                        quint64 seed = 1);

}  // namespace likeness::app
