#include "model/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace bindery {

void installTranslations()
{
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // The catalogue that is installed last is asked first.
    install(QLocale(QLocale::English), "bindery", ":/translations");
    install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(QLocale(), "bindery", ":/translations");
}

} // namespace bindery
