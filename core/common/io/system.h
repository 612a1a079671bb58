#pragma once

#include <QString>

#include <filesystem>
#include <memory>

class QFile;

// Every call that is particular to an operating system. A port starts, and should end, in system.cpp.
namespace likeness::io {

/// Opens a regular file for reading, whatever bytes its name has. Throws Failure with the reason alone.
std::unique_ptr<QFile> openFile(const QString& path);

/// Returns once the file is on the disk. Throws std::filesystem::filesystem_error.
void flushToDisk(const std::filesystem::path& file);

/// Whether a person is watching standard error.
bool errorsGoToTerminal();

/// False where opening a window would abort the program.
bool hasDisplay();

/// Opens standard output for the caller alone. What libraries print there goes to standard error from now on.
/// Null where that fails.
std::unique_ptr<QFile> takeStandardOutput();

/// For a worker process, so that the window comes first.
void lowerProcessPriority();
/// The same for the calling thread, and the processes that it starts. Only Linux has it.
void lowerThreadPriority();

/// Keeps the calling thread from interrupting the window's thread when it wakes.
void yieldToTheWindow();

/// The memory that this process holds now.
qint64 residentMemoryBytes();

/// The most memory that this process has held.
qint64 peakMemoryBytes();

/// For a large block that has not been written to yet. Filling it is then several times quicker.
void preferLargePages(void* memory, std::size_t bytes);

}  // namespace likeness::io
