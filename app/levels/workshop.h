#pragma once

#include "ui/levels/level_editor.h"
#include "ui/levels/level_kit.h"

namespace arcade {

/// Runs a level editor: opens and saves its files, and asks before unsaved work is lost.
class Workshop : public QObject
{
    Q_OBJECT

public:
    /// New sets are offered a place in `folder`.
    Workshop(const LevelKit &kit, QString folder, QObject *parent);

    bool isOpen() const { return m_editor->isVisible(); }
    void show();
    void edit(const QString &path);
    /// False if the user wants to go on editing.
    bool close() { return m_editor->close(); }

Q_SIGNALS:
    void trialRequested(const std::string &text);

protected:
    bool eventFilter(QObject *editor, QEvent *event) override;

private:
    void load(const QString &path, std::string_view text);
    void adopt(const QString &path);
    bool isShipped(const QString &path) const;

    /// Each returns whether the work is safe, or was given up.
    bool mayDiscard();
    bool save();
    bool saveAs();
    bool saveTo(const QString &path);

    const LevelKit &m_kit;
    QString m_folder;
    std::unique_ptr<LevelEditor> m_editor;
    /// Empty for a new set.
    QString m_path;
};

} // namespace arcade
