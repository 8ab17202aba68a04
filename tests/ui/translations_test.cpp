#include "app/translations.h"
#include "tests/support/suite.h"
#include "ui/figures.h"
#include "ui/keys/key.h"
#include "ui/language.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace arcade::test {

class TranslationsTest : public QObject
{
    Q_OBJECT

    static QStringList placeholdersIn(const QString &text)
    {
        static const QRegularExpression placeholder(u"%L?[0-9n]"_s);
        QStringList found;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
            found.append(match.captured());
        found.sort();
        return found;
    }

private Q_SLOTS:
    static void everyTextIsTranslatedWithItsPlaceholders()
    {
        for (const QString &code : shippedLanguageCodes()) {
            QFile file(QLatin1String(SOURCE_FOLDER "/translations/arcade_%1.ts").arg(code));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            bool hasPlurals = false;
            for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
                if (!xml.isStartElement())
                    continue;
                QVERIFY2(!xml.attributes().hasAttribute(u"type"_s), qPrintable(source));
                if (xml.name() == u"message") {
                    hasPlurals = xml.attributes().hasAttribute(u"numerus"_s);
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (hasPlurals ? u"numerusform" : u"translation")) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty(), qPrintable(source));
                    QCOMPARE(placeholdersIn(translation), placeholdersIn(source));
                }
            }
            QVERIFY(!source.isEmpty());
        }
    }

    static void pointsAreCountedInEachLanguagesForms()
    {
        const QMap<QString, QString> expected{
            {u"en"_s,
             u"0 points|1 point|2 points|5 points|11 points|21 points|22 points|1,000 points|-1 point"_s},
            {u"de"_s,
             u"0 Punkte|1 Punkt|2 Punkte|5 Punkte|11 Punkte|21 Punkte|22 Punkte|1.000 Punkte|-1 Punkt"_s},
            {u"ru"_s,
             u"0 очков|1 очко|2 очка|5 очков|11 очков|21 очко|22 очка|1\u00a0000 очков|-1 очко"_s}};
        Translations translations;
        for (const QString &code : shippedLanguageCodes()) {
            translations.use(code);
            QStringList shown;
            for (const int points : {0, 1, 2, 5, 11, 21, 22, 1000, -1})
                shown.append(scoreInWords(points, ScoreUnit::Points));
            QCOMPARE(shown.join(u'|'), expected[code]);
        }
    }

    static void lookalikeKeysHaveDistinctLabels()
    {
        Translations translations;
        for (const QString &code : shippedLanguageCodes()) {
            translations.use(code);
            QSet<QString> labels{QString()};
            for (const char *name :
                 {"ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight",
                  "MetaLeft", "MetaRight", "Numpad1", "Digit1", "End"})
                labels.insert(Key(name).label());
            QCOMPARE(labels.size(), 12);
        }
    }
};

ARCADE_SUITE(TranslationsTest)

} // namespace arcade::test

#include "translations_test.moc"
