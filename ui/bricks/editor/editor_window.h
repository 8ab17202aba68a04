#pragma once

#include "ui/bricks/editor/draft.h"
#include "ui/levels/level_editor.h"

namespace Ui {
class BricksEditor;
}

namespace arcade {
class LazyListModel;
}

namespace arcade::bricks {

class EditorWindow final : public LevelEditor
{
    Q_OBJECT

public:
    EditorWindow();
    ~EditorWindow() override;

    void load(std::string_view text) override;
    std::string text() const override { return m_draft.file().format(); }
    void markSaved() override { m_draft.history().setClean(); }

protected:
    bool eventFilter(QObject *viewport, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void connectFileActions();
    void connectLevelList();
    void connectEditing();
    void fillBrushes();
    void showLevel();
    void paintCell(int cell, bool erases);

    std::unique_ptr<Ui::BricksEditor> m_ui;
    Draft m_draft;
    LazyListModel *m_list;
};

} // namespace arcade::bricks
