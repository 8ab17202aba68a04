#pragma once

#include "ui/levels/level_kit.h"

#include <QCache>
#include <QDialog>

namespace Ui {
class LevelChooser;
}

namespace arcade {

/// A level set as the chooser shows it.
struct ShownLevelSet
{
    QString name;
    LevelReading reading;
    /// From 1. One more than there are, once all are done.
    int reached = 1;
};

/// Picks a level set, and a level that has been reached in it.
class LevelChooser : public QDialog
{
    Q_OBJECT

public:
    using Source = std::function<ShownLevelSet(const QString &path)>;

    /// Asks `source` only for the sets that come into view.
    LevelChooser(QStringList paths, Source source, QWidget *parent);
    ~LevelChooser() override;

    /// Levels count from 1.
    void select(const QString &path, int level);
    QString path() const;
    int level() const;

Q_SIGNALS:
    void openRequested();
    void editRequested(const QString &path);

protected:
    void changeEvent(QEvent *event) override;

private:
    const ShownLevelSet &setAt(int row);
    QImage pictureOf(const LevelOutline &level, int width);
    QVariant dataOfSet(int row, int role);
    QVariant dataOfLevel(int row, int role);
    void showLevels();

    std::unique_ptr<Ui::LevelChooser> m_ui;
    QStringList m_paths;
    Source m_source;
    QHash<int, ShownLevelSet> m_sets;
    QCache<std::pair<const LevelOutline *, int>, QImage> m_pictures;
};

} // namespace arcade
