// Times a jump to a random step, with its painting, for each lesson at n = 1024.

#include <QApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

#include "core/crowd/random.h"
#include "core/learn/lesson_text.h"
#include "core/learn/presets.h"
#include "ui/learn/slide.h"

using namespace likeness;

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::puts("| lesson | steps | median ms | 95th percentile ms |\n| --- | ---: | ---: | ---: |");
    for (int index = 0; index < lessons::kLessonCount; ++index) {
        lessons::Scene scene = lessons::openingScene(static_cast<lessons::Lesson>(index));
        scene.settings.n = 1024;
        scene.population.types = 16;
        if (scene.settings.budget) scene.settings.budget = 4096;
        const auto recording = std::make_shared<const lessons::Recording>(scene);
        const auto art = std::make_shared<ui::learn::ItemPainter>(recording->items());
        QImage image(1080, 570, QImage::Format_RGB32);
        crowd::Random random(1);
        std::vector<double> milliseconds(100);
        for (double& taken : milliseconds) {
            QElapsedTimer timer;
            timer.start();
            const ui::learn::Frame frame(recording, random.below(recording->lastStep() + 1), true);
            QPainter painter(&image);
            ui::learn::paintSlide(painter, image.rect(), frame, art, QApplication::palette());
            taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        }
        std::ranges::sort(milliseconds);
        std::printf("| %s | %d | %.1f | %.1f |\n", qPrintable(lessons::textOf(scene.lesson()).name),
                    recording->lastStep(), milliseconds[50], milliseconds[95]);
    }
}
