#include <QTest>

#include "tests/app/program.h"
#include "tests/support/suite.h"

namespace likeness::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySubcommandHasHelpWithAnExample() {
        for (const QString name : {"scan", "ask", "export", "models", "crowd", "search"}) {
            Program program({name, "--help"});
            QCOMPARE(program.finish(), 0);
            const QString help = program.readAll();
            QVERIFY2(help.startsWith("Usage: likeness " + name) && help.contains("Example:"),
                     qPrintable(help));
        }
    }

    void aMistakeGetsItsStatusAndItsCause_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no folder") << "scan" << 2 << "missing";
        QTest::newRow("unknown option") << "scan . --fast" << 2 << "fast";
        QTest::newRow("mistyped subcommand") << "scna" << 2 << "neither a folder nor a subcommand";
        QTest::newRow("bad choice") << "ask . --stdio --about age" << 2 << "people, latest, order";
        QTest::newRow("absent folder") << "scan /no/such/folder" << 1 << "/no/such/folder";
        QTest::newRow("not scanned") << "ask /no/such/folder --stdio" << 1 << "likeness scan";
        QTest::newRow("no display") << "--demo" << 1 << "no display";
    }
    void aMistakeGetsItsStatusAndItsCause() {
        QFETCH(QString, call);
        QFETCH(int, status);
        QFETCH(QString, cause);
        Program program(call.split(' '));
        QCOMPARE(program.finish(), status);
        const QString message = program.readAllStandardError();
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(program.readAllStandardOutput(), "");
    }
};
LIKENESS_TEST(CommandLineTest)

}  // namespace likeness::test

#include "command_line_test.moc"
