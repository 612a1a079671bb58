#include <QCoreApplication>
#include <QThread>

#include <csignal>

#include "core/album/scan/worker.h"
#include "core/photos/decode.h"
#include "tests/blocks/blocks.h"

int main(int argc, char** argv) {
    using namespace likeness;
    const QCoreApplication application(argc, argv);
    library::serveScanJobs([] {
        return [](const QString& path, int page, const std::vector<QRectF>& knownBoxes,
                  std::vector<QPolygonF> prints) {
            std::puts("A decoder's chatter");
            std::fflush(stdout);
            const QString name = path.section('/', -1);
            if (name.contains("crash") || (name.contains("torn") && page == 2)) std::raise(SIGKILL);
            if (name.contains("greedy")) {
                const QByteArray held(test::kGreedyBytes, 'x');
                QThread::msleep(300);
            }
            if (prints.empty())
                prints = name.contains("page") ? test::blockPrints() : std::vector<QPolygonF>(1);
            return test::analyseBlocks(photos::decode(path, 0, {page}).image, page, knownBoxes, prints);
        };
    });
}
