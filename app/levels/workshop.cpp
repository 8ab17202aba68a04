#include "app/levels/workshop.h"

#include "app/files.h"
#include "app/levels/level_source.h"
#include "ui/dialogs/messages.h"

#include <QCloseEvent>
#include <QFileDialog>

namespace arcade {

Workshop::Workshop(const LevelKit &kit, QString folder, QObject *parent)
    : QObject(parent), m_kit(kit), m_folder(std::move(folder)), m_editor(kit.createEditor())
{
    LevelEditor *editor = m_editor.get();
    editor->installEventFilter(this);
    connect(editor, &LevelEditor::newRequested, this, [this] {
        if (mayDiscard())
            load({}, {});
    });
    connect(editor, &LevelEditor::openRequested, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(m_editor.get(), {}, m_folder);
            !path.isEmpty())
            edit(path);
    });
    connect(editor, &LevelEditor::saveRequested, this, &Workshop::save);
    connect(editor, &LevelEditor::saveAsRequested, this, &Workshop::saveAs);
    connect(editor, &LevelEditor::trialRequested, this, &Workshop::trialRequested);
    load({}, {});
}

void Workshop::show()
{
    m_editor->show();
    m_editor->raise();
    m_editor->activateWindow();
}

void Workshop::edit(const QString &path)
{
    show();
    if (!mayDiscard())
        return;
    if (const LevelSource source = LevelSource::read(m_kit, path); source.isValid())
        load(path, *source.set.text);
    else
        showError(m_editor.get(), source.reading.error);
}

bool Workshop::eventFilter(QObject * /*editor*/, QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        adopt(m_path);
    if (event->type() != QEvent::Close)
        return false;
    event->setAccepted(mayDiscard());
    if (event->isAccepted() && m_editor->isWindowModified())
        load({}, {});
    return true;
}

void Workshop::load(const QString &path, std::string_view text)
{
    m_editor->load(text);
    adopt(path);
}

void Workshop::adopt(const QString &path)
{
    m_path = path;
    const QString name = path.isEmpty() ? tr("New level set") : QFileInfo(path).fileName();
    m_editor->setWindowTitle(tr("%1[*] – Level Editor").arg(name));
}

bool Workshop::isShipped(const QString &path) const
{
    return path == m_kit.ownPath()
           || m_kit.installedFolders().contains(QFileInfo(path).absolutePath());
}

bool Workshop::mayDiscard()
{
    if (!m_editor->isWindowModified())
        return true;
    show();
    const auto answer = QMessageBox::warning(
        m_editor.get(), tr("Unsaved Changes"), tr("Save the changes to this level set?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Workshop::save()
{
    return m_path.isEmpty() || isShipped(m_path) ? saveAs() : saveTo(m_path);
}

bool Workshop::saveAs()
{
    QDir().mkpath(m_folder);
    const QString name = m_path.isEmpty() ? tr("My levels") : QFileInfo(m_path).fileName();
    const QString path =
        QFileDialog::getSaveFileName(m_editor.get(), {}, QDir(m_folder).filePath(name));
    return !path.isEmpty() && saveTo(path);
}

bool Workshop::saveTo(const QString &path)
{
    if (const QString error = writeFile(path, QByteArray::fromStdString(m_editor->text()));
        !error.isEmpty()) {
        showError(m_editor.get(), error);
        return false;
    }
    m_editor->markSaved();
    adopt(path);
    return true;
}

} // namespace arcade
