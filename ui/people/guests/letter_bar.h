#pragma once

#include "ui/common/latest_job.h"
#include "ui/people/context.h"
#include "ui/people/widgets/notice.h"

namespace likeness::letter {
struct Cover;
}

namespace likeness::ui::people_workspace {

/// Writes a letter for somebody far away in the background, takes in their reply, and says what came of each.
class LetterBar : public Notice {
    Q_OBJECT

public:
    explicit LetterBar(const Context& context);

    void chooseRecipient();
    void chooseReply();

private:
    void write(const QString& recipient, const letter::Cover& cover, const QString& file);

    Context context_;
    LatestJob job_;
};

}  // namespace likeness::ui::people_workspace
