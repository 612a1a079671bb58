#include <QCoreApplication>

#include <csignal>

#include "core/album/scan/worker.h"
#include "core/photos/decode.h"
#include "tests/blocks/blocks.h"

int main(int argc, char** argv) {
    using namespace likeness;
    const QCoreApplication application(argc, argv);
    library::serveScanJobs([] {
        return [](const QString& path, const std::vector<QRectF>& knownBoxes) {
            std::puts("A decoder's chatter");
            std::fflush(stdout);
            if (path.section('/', -1).contains("crash")) std::raise(SIGKILL);
            return test::analyseBlocks(photos::decode(path, 0).image, knownBoxes);
        };
    });
}
