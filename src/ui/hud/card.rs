//! What the sidebar says of one creature or hearth. Cards shrink to lines when they are crowded.

use crate::grid::Rect;
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};

#[derive(Clone)]
pub struct Card {
    pub glyph: Line,
    pub name: Line,
    /// After the name, or at the end of its row.
    pub corner: Line,
    pub details: Vec<Line>,
    /// What a card that has shrunk to a line says in place of its details.
    pub gist: Line,
    /// Whether it never shrinks.
    pub is_urgent: bool,
}

impl Card {
    fn heading(&self) -> Line {
        self.glyph.clone().and(" ", Ink::TEXT).followed_by(self.name.clone())
    }

    /// With a gap after it.
    fn rows_in_full(&self) -> i32 {
        self.details.len() as i32 + 2
    }

    fn least_rows(&self) -> i32 {
        if self.is_urgent { self.rows_in_full() } else { 1 }
    }
}

fn and_more(count: usize) -> Line {
    Line::of(format!("  and {count} more"), Ink::FAINT)
}

pub fn rows_in_brief(cards: &[Card]) -> i32 {
    cards.iter().map(Card::least_rows).sum()
}

/// How many more rows they take in full.
pub fn rows_to_open(cards: &[Card]) -> i32 {
    cards.iter().map(|card| card.rows_in_full() - card.least_rows()).sum()
}

/// As text. As many as `rows` has room for are given in full.
pub fn lines(cards: &[Card], rows: usize, has_gaps: bool) -> Vec<Line> {
    let gaps = usize::from(has_gaps);
    let in_full = rows.saturating_sub(cards.len()) / (2 + gaps);
    let shown = if cards.len() > rows { rows.saturating_sub(1) } else { cards.len() };
    let mut lines = Vec::new();
    for (index, card) in cards[..shown].iter().enumerate() {
        let heading = card.heading().and(" ", Ink::TEXT).followed_by(card.corner.clone());
        if index < in_full || card.is_urgent {
            lines.extend(vec![Line::default(); gaps]);
            lines.push(heading);
            lines.extend(card.details.iter().map(|line| line.clone().indented(2)));
        } else {
            lines.push(heading.and(" ", Ink::TEXT).followed_by(card.gist.clone()));
        }
    }
    lines.extend((cards.len() > shown).then(|| and_more(cards.len() - shown)));
    lines
}

pub fn draw(canvas: &mut Canvas, area: Rect, cards: &[Card]) {
    let (mut spare, mut y) = (area.height - 1 - rows_in_brief(cards), area.y + 1);
    let mut follows_a_line = false;
    for (index, card) in cards.iter().enumerate() {
        y += i32::from(follows_a_line && card.is_urgent);
        let row = Rect { y, height: 1, ..area };
        if y + 1 >= area.bottom() && index + 1 < cards.len() {
            return canvas.write(row.intersection(area), 0, &and_more(cards.len() - index));
        }
        spare -= card.rows_in_full() - card.least_rows();
        follows_a_line = spare < 0 && !card.is_urgent || y + card.rows_in_full() - 1 > area.bottom();
        if !follows_a_line {
            draw_in_full(canvas, Rect { height: card.rows_in_full() - 1, ..row }, card);
            y += card.rows_in_full();
        } else {
            let left = canvas.write_at_the_end(row.intersection(area), 0, &card.gist);
            canvas.write(left, 0, &card.heading());
            y += 1;
        }
    }
}

fn draw_in_full(canvas: &mut Canvas, cells: Rect, card: &Card) {
    let (pixels, cell) = (canvas.screen.pixels_of(cells), canvas.screen.text_cell);
    let backing = Rect::new(
        pixels.x - cell.x,
        pixels.y - cell.y / 3,
        pixels.width + cell.x * 7 / 4,
        pixels.height + cell.y * 2 / 3,
    );
    canvas.fill_rounded(backing, theme::BOX, u8::MAX);
    let left = canvas.write_at_the_end(cells, 0, &card.corner);
    canvas.write(left, 0, &card.heading());
    canvas.write_all(Rect::new(cells.x + 2, cells.y + 1, cells.width - 2, cells.height - 1), &card.details);
}
