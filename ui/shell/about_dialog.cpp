#include "ui/shell/about_dialog.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextBrowser>
#include <QTextFrame>

#include "core/common/io/files.h"
#include "ui/common/labels.h"

namespace likeness::ui {

QIcon applicationIcon() {
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/org.likeness.Likeness.svg")).render(&painter);
    painter.end();
    return picture;
}

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Likeness"));
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatio()));

    auto* licences = new QTextBrowser;
    licences->setAccessibleName(tr("Licences"));
    licences->setMarkdown(QString::fromUtf8(io::readFile(":/licences.md", 1 << 20)));
    licences->document()->setDocumentMargin(12);
    for (QTextFrame* frame : licences->document()->rootFrame()->childFrames()) {
        QTextTableFormat format = frame->frameFormat().toTableFormat();
        format.setBorder(0);
        format.setCellPadding(3);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        frame->setFrameFormat(format);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setColumnStretch(1, 1);
    layout->addWidget(icon, 0, 0, 2, 1);
    layout->addWidget(
        makeLabel(tr("Likeness %1").arg(QCoreApplication::applicationVersion()), TextStyle::Title), 0, 1,
        Qt::AlignBottom);
    layout->addWidget(makeLabel(tr("Nothing about your photos leaves this computer."), TextStyle::Quiet), 1,
                      1, Qt::AlignTop);
    layout->addWidget(licences, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    resize(640, 600);
}

}  // namespace likeness::ui
