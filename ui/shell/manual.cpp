#include "ui/shell/manual.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextFrame>

#include "core/common/io/failure.h"
#include "ui/common/action_button.h"

namespace likeness::ui {
namespace {

constexpr int kManualPictureWidth = 760;

QDir manualFolder() {
    for (const char* place : {"/../share/doc/likeness", "/.."})
        if (const QDir folder(QCoreApplication::applicationDirPath() + place); folder.exists("docs/guide"))
            return folder.canonicalPath();
    throw io::Failure(
        Manual::tr("The manual is not installed. It is the folder docs/ of Likeness's sources."));
}

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QImage picture(source().resolved(name).toLocalFile());
        picture.setDevicePixelRatio(devicePixelRatio());
        const int width = qRound(kManualPictureWidth * devicePixelRatio());
        return picture.width() > width ? picture.scaledToWidth(width, Qt::SmoothTransformation) : picture;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(18);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            QTextTableFormat format = frame->frameFormat().toTableFormat();
            format.setBorder(0.5);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(4);
            format.setBottomMargin(10);
            frame->setFrameFormat(format);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0) markHeading(block);
        if (name.hasFragment()) scrollToAnchor(name.fragment());
    }

private:
    /// Qt's Markdown gives a heading neither room above it nor the anchor that links to it use.
    static void markHeading(const QTextBlock& heading) {
        static const QRegularExpression punctuation(R"([^\w -])",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QTextCursor cursor(heading);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(' ', '-')});
        cursor.mergeCharFormat(anchor);
        QTextBlockFormat room;
        room.setTopMargin(16);
        cursor.mergeBlockFormat(room);
    }
};

}  // namespace

Manual::Manual(const QString& page, QWidget* parent) : QDialog(parent) {
    const QDir folder = manualFolder();
    setWindowTitle(tr("Likeness manual"));
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(windowTitle());
    browser->setOpenLinks(false);
    connect(browser, &QTextBrowser::anchorClicked, this, [browser](const QUrl& link) {
        const QUrl target = browser->source().resolved(link);
        if (target.isLocalFile() && target.path().endsWith(".md"))
            browser->setSource(target);
        else
            QDesktopServices::openUrl(target);
    });
    QAction* back = makeAction(this, tr("Back"), Qt::ALT | Qt::Key_Left, [browser] { browser->backward(); });
    back->setEnabled(false);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QAction* contents = makeAction(this, tr("Contents"), Qt::ALT | Qt::Key_Home, [browser, folder] {
        browser->setSource(QUrl::fromLocalFile(folder.filePath("README.md")).resolved(QUrl("#manual")));
    });
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    makeAction(this, search->placeholderText(), QKeySequence::Find, [search] { search->setFocus(); });
    connect(search, &QLineEdit::returnPressed, this, [browser, search] {
        if (browser->find(search->text())) return;
        browser->moveCursor(QTextCursor::Start);
        browser->find(search->text());
    });

    auto* row = new QHBoxLayout;
    row->addWidget(new ActionButton(back));
    row->addWidget(new ActionButton(contents));
    row->addWidget(search, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(browser);
    resize(kManualPictureWidth + 100, 680);
    browser->setSource(QUrl::fromLocalFile(folder.filePath(page)));
    browser->setFocus();
}

}  // namespace likeness::ui
