#pragma once

#include <memory>

#include "core/learn/recording.h"

namespace likeness::ui::learn {

using SharedRecording = std::shared_ptr<const lessons::Recording>;

/// One step of a recording, ready to be drawn.
struct Frame {
    Frame(SharedRecording from, int at, bool showsTruth)
        : recording(std::move(from)),
          step(at),
          truthShown(showsTruth && items().hasTruth),
          state(recording->stateAt(step)) {}

    const lessons::ItemSet& items() const { return recording->items(); }
    bool isFinished() const { return recording->eventAt(step) == nullptr; }
    /// Null unless this step is an answer.
    const crowd::Answered* answered() const { return std::get_if<crowd::Answered>(recording->eventAt(step)); }
    bool awaitsClass() const { return step == recording->lastStep() && recording->openQuestion(); }

    /// The question to highlight: the one that waits for the class, or else the one just answered.
    std::optional<crowd::Question> question() const {
        if (awaitsClass()) return recording->openQuestion();
        return answered() ? std::optional(answered()->question) : std::nullopt;
    }
    bool asksAbout(crowd::Item item) const {
        const auto asked = question();
        return asked && (asked->left == item || asked->right == item);
    }

    SharedRecording recording;
    int step;
    bool truthShown;
    lessons::RunState state;
};

}  // namespace likeness::ui::learn
