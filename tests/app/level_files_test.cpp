#include "app/levels/level_source.h"
#include "tests/support/bricks_scenes.h"
#include "tests/support/suite.h"
#include "ui/bricks/kit.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace arcade::test::walls {

/// Level sets as people really save them, and broken ones.
class LevelFilesTest : public QObject
{
    Q_OBJECT

    static QString cleanSet()
    {
        bricks::Level second = levelOf({"..E#@", "", "vxyz*!"}, {"", "W{}"});
        second.author = "";
        second.title = "Bricks: <b>Größe";
        return QString::fromStdString(
            bricks::LevelFile{.levels = {levelOf({"abc"}, {"1"}), second}}.format());
    }

    static QString changed(const char *pattern, const char *replacement)
    {
        return cleanSet().replace(
            QRegularExpression(QLatin1String(pattern), QRegularExpression::MultilineOption),
            QLatin1String(replacement));
    }

    static LevelSource read(const QByteArray &bytes)
    {
        QTemporaryFile file;
        if (!file.open())
            qFatal("Cannot make a temporary file");
        file.write(bytes);
        file.close();
        return LevelSource::read(bricks::kit(), file.fileName());
    }

private Q_SLOTS:
    static void aUsualVariantReadsLikeTheCleanFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QString &text) {
            QTest::newRow(name) << text.toUtf8();
        };
        row("clean", cleanSet());
        row("CRLF", changed("\n", "\r\n"));
        row("CR", changed("\n", "\r"));
        row("byte-order mark", u'\xFEFF' + cleanSet());
        row("no final line end", cleanSet().trimmed());
        row("no version", cleanSet().section(u'\n', 1));
        row("trailing spaces", changed("\n", " \t\n"));
        row("indented", changed("^", "  "));
        row("spaces for dots", changed(R"(\.(?!00))", " "));
        row("stripped spaces", changed(R"(\.+$)", ""));
        row("overlong rows", changed(R"(\.$)", "....dd"));
        row("blank lines around markers", changed("^(Level|Bonus):", "\n \n\\1:") + u"\n\n"_s);
        row("a blank line in a grid", changed("^vxyz", "\nvxyz"));
        row("marker case", changed("^Level:", "LEVEL :").replace(u"Bonus:"_s, u"bonus:"_s));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(cleanSet()));
    }
    static void aUsualVariantReadsLikeTheCleanFile()
    {
        QFETCH(QByteArray, bytes);
        const LevelSource source = read(bytes);
        QCOMPARE(source.reading.error, QString());
        QCOMPARE(QString::fromStdString(*source.set.text), cleanSet());
        QCOMPARE(source.set.fingerprint, read(cleanSet().toUtf8()).set.fingerprint);
    }

    static void aBrokenFileIsRefusedWholeWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("empty") << QString() << u"line 1: “Level:”"_s;
        QTest::newRow("foreign") << u"\nDear Ann"_s << u"line 2: “Level:”"_s;
        QTest::newRow("no bricks marker") << changed("^Bricks:\n", "") << u"line 5: “Bricks:”"_s;
        QTest::newRow("no bonus marker") << changed("^Bonus:\n", "") << u"line 24: This follows"_s;
        QTest::newRow("missing row") << changed("^vxyz.*\n", "") << u"line 64: The grid"_s;
        QTest::newRow("cut off") << cleanSet().section(u'\n', 0, 69) << u"line 71: The grid"_s;
        QTest::newRow("too many") << cleanSet().section(u'\n', 1).repeated(2501)
                                  << u"5,000 levels"_s;
        QTest::newRow("too large") << cleanSet() + QString(8 << 20, u'\n') << u"8 MB"_s;
    }
    static void aBrokenFileIsRefusedWholeWithItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const LevelSource source = read(text.toUtf8());
        QVERIFY2(source.reading.error.contains(expected), qPrintable(source.reading.error));
        QCOMPARE(source.levelCount(), 0);
    }

    static void theOwnSetHasFortyNamedLevels()
    {
        const LevelSource own = LevelSource::read(bricks::kit(), bricks::kit().ownPath());
        QSet<QString> titles;
        for (const LevelOutline &level : own.reading.levels)
            titles.insert(level.title);
        QCOMPARE(titles.size(), 40);
    }
};

ARCADE_SUITE(LevelFilesTest)

} // namespace arcade::test::walls

#include "level_files_test.moc"
