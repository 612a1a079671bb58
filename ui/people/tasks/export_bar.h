#pragma once

#include "ui/common/latest_job.h"
#include "ui/people/context.h"
#include "ui/people/widgets/notice.h"

namespace likeness::exports {
struct Format;
struct Options;
}  // namespace likeness::exports

namespace likeness::ui::people_workspace {

/// Asks what to export and where, writes it in the background, and says what came of it.
class ExportBar : public Notice {
    Q_OBJECT

public:
    explicit ExportBar(const Context& context);

    /// The dialog opens on `format`, such as "book", where one is given.
    void choose(const QString& format = {});

Q_SIGNALS:
    void exported();

private:
    void checkSize(const exports::Format& format, const exports::Options& options);
    void offerBook(const exports::Format& format, const exports::Options& options);
    /// `tooLarge`: for the one file that the format would like to be.
    void choosePlace(const exports::Format& format, const exports::Options& options, bool tooLarge);
    void write(const exports::Format& format, const exports::Options& options, const QString& out);
    void conclude(const QString& message, Tone tone);

    Context context_;
    QString title_;  ///< of the last book or album, for the next
    QString written_;
    QAction* cancel_;
    QAction* open_;
    QAction* dismiss_;
    LatestJob job_;
};

}  // namespace likeness::ui::people_workspace
