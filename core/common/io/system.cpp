#include "core/common/io/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>

#include <algorithm>
#include <array>

#include "core/common/io/failure.h"
#include "core/common/io/file_names.h"

namespace likeness::io {

std::unique_ptr<QFile> openFile(const QString& path) {
    // Without O_NONBLOCK, a named pipe called photo.jpg would wait for ever.
    const int handle = ::open(nativePath(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (handle < 0) throw Failure(QObject::tr("The file cannot be opened: %1.").arg(qt_error_string(errno)));
    auto file = std::make_unique<QFile>();
    struct stat status {};
    if (::fstat(handle, &status) == 0 && S_ISREG(status.st_mode) &&
        file->open(handle, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        return file;
    ::close(handle);
    throw Failure(QObject::tr("It is not an ordinary file."));
}

void flushToDisk(const std::filesystem::path& file) {
    const int handle = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = handle < 0 || ::fsync(handle) != 0 ? errno : 0;
    if (handle >= 0) ::close(handle);
    // EINVAL: this kind of drive has nothing to flush.
    if (error != 0 && error != EINVAL)
        throw std::filesystem::filesystem_error({}, file, {error, std::generic_category()});
}

bool errorsGoToTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

std::unique_ptr<QFile> takeStandardOutput() {
    auto output = std::make_unique<QFile>();
    if (!output->open(::dup(STDOUT_FILENO), QIODevice::WriteOnly, QFile::AutoCloseHandle)) return nullptr;
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

void lowerProcessPriority() {
    constexpr int kNicer = 5;
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + kNicer);
}

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    lowerProcessPriority();  // there each thread has its own
#endif
}

void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // Linux otherwise lets a worker interrupt the thread that woke it, which is about to repaint.
    const sched_param none{};
    ::sched_setscheduler(0, SCHED_BATCH, &none);
#endif
}

void preferLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kLargePage = 2 << 20;
    if (std::align(kLargePage, kLargePage, memory, bytes))
        ::madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
}

qint64 residentMemoryBytes() {
    QFile pages("/proc/self/statm");
    if (!pages.open(QIODevice::ReadOnly)) return peakMemoryBytes();
    return pages.readAll().split(' ').value(1).toLongLong() * ::sysconf(_SC_PAGESIZE);
}

qint64 peakMemoryBytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_DARWIN
    return usage.ru_maxrss;  // in bytes there, and in kilobytes elsewhere
#else
    return qint64(usage.ru_maxrss) * 1024;
#endif
}

}  // namespace likeness::io
