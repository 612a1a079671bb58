#include "core/learn/class_archive.h"

#include <QDateTime>
#include <QDir>

#include "core/common/io/files.h"
#include "core/common/io/home.h"
#include "core/learn/lesson_text.h"

namespace likeness::lessons {
namespace {

QString unusedPathFor(const Scene& scene) {
    const QString stem =
        QString("%1/%2 %3")
            .arg(ClassArchive::folder(), QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"),
                 textOf(scene.lesson()).name);
    QString path = stem + ".json";
    for (int number = 2; QFile::exists(path); ++number) path = stem + QString(" %1.json").arg(number);
    return path;
}

}  // namespace

QString ClassArchive::folder() {
    return io::dataFolder() + "/classes";
}

std::vector<Reply> ClassArchive::answersTo(const Scene& scene) const {
    for (const Entry& entry : entries_)
        if (entry.scene.asksTheSameAs(scene)) return *entry.scene.answers;
    return {};
}

ClassArchive::Entry& ClassArchive::entryOf(const Scene& scene) {
    for (Entry& entry : entries_)
        if (entry.scene.asksTheSameAs(scene)) return entry;
    return entries_.emplace_back(Entry{scene, {}});
}

void ClassArchive::open(const Scene& scene) {
    if (scene.answers && *scene.answers != answersTo(scene)) entryOf(scene) = {scene, {}};
}

void ClassArchive::save(const Scene& scene) {
    Entry& entry = entryOf(scene);
    entry.scene = scene;
    if (scene.answers->empty()) return;
    if (entry.path.isEmpty() || entry.path != lastPath_) waitUntilSaved();
    if (entry.path.isEmpty()) entry.path = unusedPathFor(scene);
    lastPath_ = entry.path;
    saver_.clear();  // what still waits is an older state of this same file
    saver_.start([this, scene, path = entry.path] {
        QString problem;
        try {
            QDir().mkpath(folder());
            io::saveFile(path, sceneToJson(scene));
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        const QMutexLocker lock(&mutex_);
        if (problem.isEmpty())
            problemsByPath_.remove(path);
        else
            problemsByPath_[path] = problem;
    });
}

QString ClassArchive::problem() const {
    const QMutexLocker lock(&mutex_);
    if (problemsByPath_.isEmpty()) return {};
    return QObject::tr("The class's answers could not be saved. %1").arg(problemsByPath_.last());
}

}  // namespace likeness::lessons
