#pragma once

#include <memory>

#include "core/learn/class_poll.h"
#include "core/learn/recording.h"

namespace likeness::ui::learn {

using SharedRecording = std::shared_ptr<const lessons::Recording>;

/// One step of a recording, ready to be drawn.
struct Frame {
    enum class Page {
        Lesson,  ///< the picture, or the question where one waits for the class
        Picture  ///< the picture even then
    };

    Frame(SharedRecording from, int at, bool showsTruth, Page shown = Page::Lesson)
        : recording(std::move(from)),
          step(at),
          page(shown),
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
    Page page;
    bool truthShown;
    /// A worksheet leaves out the X-trees and the rules, which it asks for.
    bool planShown = true;
    lessons::RunState state;
    /// Where the class answers from their phones.
    std::vector<lessons::LiveVote> liveVotes;
};

}  // namespace likeness::ui::learn
