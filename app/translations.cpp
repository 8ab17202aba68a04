#include "app/translations.h"

#include "ui/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace arcade {

void Translations::use(const QString &code)
{
    const QLocale system = QLocale::system();
    const QString chosen = code.isEmpty() ? bestFor(system) : code;
    if (std::exchange(m_code, chosen) == chosen)
        return;

    // The system's own variety of a language knows the user's way to write dates and numbers.
    const QLocale locale(chosen);
    QLocale::setDefault(locale.language() == system.language() ? system : locale);

    m_installed.clear();
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString &stem : {qtFolder + u"/qtbase_"_s, u":/i18n/arcade_"_s}) {
        auto translator = std::make_unique<QTranslator>();
        if (translator->load(stem + chosen)
            && QCoreApplication::installTranslator(translator.get()))
            m_installed.push_back(std::move(translator));
    }
}

QString Translations::bestFor(const QLocale &locale)
{
    for (const QString &wanted : locale.uiLanguages()) {
        QString code = wanted.section(u'-', 0, 0);
        if (shippedLanguageCodes().contains(code))
            return code;
    }
    return u"en"_s;
}

} // namespace arcade
