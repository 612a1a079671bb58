#pragma once

#include <QDate>
#include <QWidget>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

class StepCard;

/// The path from a folder to something that the family keeps: name, date, share. The first step that has
/// work left carries the page's one primary button.
class Steps : public QWidget {
    Q_OBJECT

public:
    explicit Steps(const Context& context);

    void refresh();
    /// Ticks the last step, for this library and for good. Returns the day.
    static QDate noteShared(album::Album& album);

Q_SIGNALS:
    void questionsWanted(likeness::people::Goal goal);

private:
    /// What only the album knows. The times are in seconds, and 0 once the rest would change little.
    struct Outlook {
        double naming = 0;
        double dating = 0;
        QDate shared;
    };

    /// Nothing while guests are answering, who would have to wait for it.
    static std::optional<Outlook> outlookOf(album::Album& album, const people::Aim& aim);
    void lookAhead();
    void showStates();

    Context context_;
    StepCard* name_ = nullptr;
    StepCard* date_ = nullptr;
    StepCard* share_ = nullptr;
    std::optional<Outlook> outlook_;
    bool isLooking_ = false;
    bool isOutdated_ = false;
};

}  // namespace likeness::ui::people_workspace
