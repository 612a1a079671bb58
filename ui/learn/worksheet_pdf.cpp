#include "ui/learn/worksheet_pdf.h"

#include <QDir>

#include "core/learn/lesson_text.h"
#include "core/learn/wording.h"
#include "core/learn/worksheet.h"
#include "ui/learn/slide.h"
#include "ui/slides/handout.h"
#include "ui/slides/margin.h"

namespace likeness::ui::learn {
namespace {

constexpr double kTreeLines = 19;

void addTree(slides::Handout& handout, const Frame& frame) {
    handout.addPicture(stepPage(frame, std::make_shared<ItemPainter>(frame.items())).picture, kTreeLines);
}

slides::Handout begun(const QString& title, const lessons::Recording& recording, const QFont& font) {
    slides::Handout handout(title, font);
    handout.addText(lessons::describeSettings(recording.scene(), recording.items(), true) +
                        QObject::tr("  ·  † goes beyond the published algorithms"),
                    {0.9, Ink::Quiet});
    return handout;
}

QString unusedKeyPath(const QFileInfo& sheet) {
    QString name = QObject::tr("%1-key.pdf").arg(sheet.completeBaseName());
    for (int number = 2; sheet.dir().exists(name); ++number)
        name = QObject::tr("%1-key-%2.pdf").arg(sheet.completeBaseName(), QString::number(number));
    return sheet.dir().filePath(name);
}

}  // namespace

QString saveWorksheet(const QString& path, const SharedRecording& recording, const QFont& font) {
    const std::vector<lessons::Exercise> exercises = lessons::exercisesOf(*recording);
    const lessons::LessonText text = lessons::textOf(recording->scene().lesson());
    slides::Handout sheet = begun(text.title, *recording, font);
    slides::Handout key = begun(QObject::tr("Key: %1").arg(text.title), *recording, font);
    sheet.addRoom(0.6);
    sheet.addText(QObject::tr("Name: %1").arg(QString(48, '_')), {});
    sheet.addPicture(
        [code = text.code()](QPainter& painter, const QRectF& area, const QPalette& palette) {
            slides::Sheet canvas(painter, palette);
            slides::paintPseudocode(canvas, area, code, -1);
        },
        1.4 * static_cast<double>(text.pseudocode.size()));
    int number = 0;
    for (const lessons::Exercise& exercise : exercises) {
        for (slides::Handout* handout : {&sheet, &key}) {
            handout->beginSection();
            handout->addText(QString("%1. %2").arg(QString::number(number + 1), exercise.task),
                             {1, Ink::Text, true});
        }
        ++number;
        sheet.addText(exercise.given, {});
        key.addText(exercise.answer, {});
        if (exercise.isPlayedOnTree) {
            Frame start(recording, 0, false);
            start.planShown = false;
            addTree(sheet, start);
            addTree(key, {recording, recording->lastStep(), true});
        }
        for (const teaching::Table& table : exercise.tables) sheet.addTable(table);
        for (const teaching::Table& table : exercise.answerTables) key.addTable(table);
        sheet.addRoom(exercise.room * 1.3);
    }
    sheet.save(path);
    const QString keyPath = unusedKeyPath(QFileInfo(path));
    key.save(keyPath);
    return keyPath;
}

}  // namespace likeness::ui::learn
