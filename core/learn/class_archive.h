#pragma once

#include <QMap>
#include <QMutex>
#include <QThreadPool>

#include "core/learn/scene.h"

namespace likeness::lessons {

/// Keeps what a class has answered: in memory for each run, so that going back to a run brings its answers
/// back, and as a scene file that is rewritten after each answer.
class ClassArchive {
public:
    ClassArchive() { saver_.setMaxThreadCount(1); }

    static QString folder();

    /// The latest answers to the run of `scene`.
    std::vector<Reply> answersTo(const Scene& scene) const;
    /// Notes a scene that is put on show. Where its answers are not the latest to its run, further ones go
    /// into a new file, so that none is overwritten.
    void open(const Scene& scene);
    /// Saves a scene with an answer more, or one undone, in the background.
    void save(const Scene& scene);

    void waitUntilSaved() const { saver_.waitForDone(); }
    /// Why some answers are not on the disk; empty where every finished save went well.
    QString problem() const;

private:
    struct Entry {
        Scene scene;
        /// Empty until there is something to save.
        QString path;
    };

    Entry& entryOf(const Scene& scene);

    std::vector<Entry> entries_;
    QString lastPath_;
    mutable QMutex mutex_;
    QMap<QString, QString> problemsByPath_;
    /// Last, so that it finishes its work while the rest is still there.
    mutable QThreadPool saver_;
};

}  // namespace likeness::lessons
