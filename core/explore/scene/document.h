#pragma once

#include <QObject>

#include <deque>

#include "core/explore/scene/scene.h"

namespace likeness::explore {

/// The current scene and its history. Opening a file or an example is a step too, so it loses nothing.
class Document : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Scene& scene() const { return scene_; }

    /// Changes in a row that share a gesture are undone as one.
    int newGesture() { return ++gestures_; }
    void change(const QString& label, Scene scene, int gesture = 0);
    /// Changes a copy of the current scene with `apply`.
    template <class Apply>
    void edit(const QString& label, Apply apply, int gesture = 0) {
        Scene scene = scene_;
        apply(scene);
        change(label, std::move(scene), gesture);
    }
    /// A change after which rows mean other points.
    void replace(const QString& label, Scene scene);
    /// Starts from `scene`, with no history.
    void reset(Scene scene);

    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }
    /// Empty where there is no such step.
    QString undoLabel() const { return past_.empty() ? QString() : past_.back().label; }
    QString redoLabel() const { return future_.empty() ? QString() : future_.back().label; }

Q_SIGNALS:
    /// Comes before changed() where rows may now mean other points.
    void replaced();
    void changed();

private:
    struct Entry {
        QString label;
        Scene scene;
    };

    void remember(const QString& label);
    void travel(std::deque<Entry>& from, std::deque<Entry>& to);
    void announceReplacement();

    Scene scene_;
    std::deque<Entry> past_;
    std::deque<Entry> future_;
    int gestures_ = 0;
    int openGesture_ = 0;
};

}  // namespace likeness::explore
