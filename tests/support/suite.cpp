#include "tests/support/suite.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <vector>

#include "core/common/io/home.h"

namespace likeness::test {
namespace {

std::vector<TestFactory>& factories() {
    static std::vector<TestFactory> all;
    return all;
}

}  // namespace

bool registerTest(TestFactory factory) {
    factories().push_back(factory);
    return true;
}

}  // namespace likeness::test

int main(int argc, char** argv) {
    // Tests, and the programs that they start, never see the user's own libraries and settings.
    const QTemporaryDir home;
    qputenv("LIKENESS_HOME", home.filePath("likeness").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");  // attaching a debugger can hang a test that timed out
    const QApplication application(argc, argv);
    likeness::io::setUpHome();

    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : "";
    int ran = 0;
    int failed = 0;
    for (const auto factory : likeness::test::factories()) {
        const auto test = factory();
        const QString name = QString(test->metaObject()->className()).section("::", -1);
        if (name == only) return QTest::qExec(test.get(), arguments) == 0 ? 0 : 1;
        if (!only.isEmpty()) continue;
        // Each class gets a process: in Qt 6.4, a skip in one initTestCase() would silently skip all later
        // ones.
        ++ran;
        failed += QProcess::execute(QCoreApplication::applicationFilePath(),
                                    QStringList(name) + arguments.mid(1)) != 0
                      ? 1
                      : 0;
    }
    if (ran == 0) qWarning("No test class matches.");
    return ran == 0 || failed > 0 ? 1 : 0;
}
