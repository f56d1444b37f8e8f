//! Plots as SVG, for a page or as files.

use std::ops::Range;

use plotters::prelude::*;

/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(140, 140, 140),
];
const FONT: (&str, u32) = ("sans-serif", 17);
const WIDTH: u32 = 560;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

type DrawResult = Result<(), DrawingAreaErrorKind<std::io::Error>>;

pub(crate) struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
}

/// A plot with its caption. The legend is left to the page, where it can wrap.
pub(crate) struct Figure {
    pub caption: String,
    /// The name from which its file's name is made.
    pub name: String,
    pub svg: String,
    height: u32,
    /// Each series' name and CSS colour.
    pub legend: Vec<(String, String)>,
}

fn padded(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) = values
        .filter(|value| value.is_finite())
        .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let margin = if high > low { 0.06 * (high - low) } else { 1.0 };
    if high < low { 0.0..1.0 } else { low - margin..high + margin }
}

fn tick(value: &f64) -> String {
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

fn colour(series: usize) -> RGBColor {
    COLOURS[series % COLOURS.len()]
}

impl Figure {
    fn draw(
        caption: String,
        height: u32,
        series: &[Series],
        draw: impl FnOnce(DrawingArea<SVGBackend, plotters::coord::Shift>) -> DrawResult,
    ) -> Self {
        let mut svg = String::new();
        draw(SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area())
            .expect("drawing to memory cannot fail");
        let entry = |(index, series): (usize, &Series)| {
            let RGBColor(red, green, blue) = colour(index);
            (series.name.clone(), format!("rgb({red},{green},{blue})"))
        };
        // Inline SVG needs no namespace, and without it the page names no address at all.
        let svg = svg.replace(&format!(" xmlns=\"{NAMESPACE}\""), "");
        Self {
            caption,
            name: String::new(),
            svg,
            height,
            legend: series.iter().enumerate().map(entry).collect(),
        }
    }

    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// The figure as an SVG file, with the legend under the plot.
    pub fn standalone(&self) -> String {
        const LINE: usize = 22;
        let text = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let key = |(row, (name, colour)): (usize, &(String, String))| {
            let y = self.height as usize + LINE * row + LINE / 2;
            format!(
                "<circle cx=\"84\" cy=\"{y}\" r=\"5\" fill=\"{colour}\"/>\n\
                 <text x=\"96\" y=\"{}\" font-family=\"sans-serif\" font-size=\"14\">{}</text>\n",
                y + 5,
                text(name)
            )
        };
        let height = self.height as usize + LINE * self.legend.len() + 4;
        let file = format!(
            "<svg xmlns=\"{NAMESPACE}\" width=\"{WIDTH}\" height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}{}</svg>\n",
            text(&self.caption),
            self.svg,
            self.legend.iter().enumerate().map(key).collect::<String>()
        );
        // XML cannot hold these characters, even escaped.
        file.replace(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
    }

    /// Points joined by lines.
    pub fn lines(caption: String, axes: [&str; 2], series: &[Series]) -> Self {
        Self::points(caption, axes, series, false)
    }

    /// Points around the diagonal on which both values are equal.
    pub fn scatter(caption: String, axes: [&str; 2], series: &[Series]) -> Self {
        Self::points(caption, axes, series, true)
    }

    fn points(caption: String, axes: [&str; 2], series: &[Series], is_scatter: bool) -> Self {
        let all = || series.iter().flat_map(|series| &series.points);
        let both = padded(all().flat_map(|&(x, y)| [x, y]));
        let (x, y) = if is_scatter {
            (both.clone(), both.clone())
        } else {
            (padded(all().map(|point| point.0)), padded(all().map(|point| point.1)))
        };
        Self::draw(caption, 380, series, |area| {
            let mut chart = ChartBuilder::on(&area)
                .margin(12)
                .x_label_area_size(50)
                .y_label_area_size(64)
                .build_cartesian_2d(x, y)?;
            let mut mesh = chart.configure_mesh();
            mesh.x_desc(axes[0])
                .y_desc(axes[1])
                .x_labels(7)
                .y_labels(7)
                .x_label_formatter(&tick)
                .y_label_formatter(&tick);
            mesh.max_light_lines(0).label_style(FONT).draw()?;
            if is_scatter {
                chart.draw_series(LineSeries::new(
                    [(both.start, both.start), (both.end, both.end)],
                    BLACK.mix(0.5),
                ))?;
            }
            for (index, Series { points, .. }) in series.iter().enumerate() {
                if !is_scatter {
                    chart.draw_series(LineSeries::new(
                        points.iter().copied(),
                        colour(index).stroke_width(2),
                    ))?;
                }
                let radius = if points.len() == 1 { 7 } else { 4 };
                chart.draw_series(
                    points.iter().map(|&point| Circle::new(point, radius, colour(index).mix(0.75).filled())),
                )?;
            }
            Ok(())
        })
    }

    /// One row for each name, with its low, middle and high values.
    pub fn intervals(caption: String, axis: &str, rows: &[(String, [f64; 3])]) -> Self {
        Self::draw(caption, 80 + 24 * rows.len() as u32, &[], |area| {
            let last = rows.len() as i32 - 1;
            let x = padded(rows.iter().flat_map(|row| row.1));
            let mut chart = ChartBuilder::on(&area)
                .margin(12)
                .x_label_area_size(50)
                .y_label_area_size(190)
                .build_cartesian_2d(x, -1..last + 1)?;
            let name = |y: &i32| {
                rows.get((last - y) as usize).map(|row| row.0.chars().take(26).collect()).unwrap_or_default()
            };
            let mut mesh = chart.configure_mesh();
            mesh.x_desc(axis)
                .x_labels(6)
                .y_labels(rows.len() + 2)
                .x_label_formatter(&tick)
                .y_label_formatter(&name);
            // plotters overflows if an axis of whole numbers has no light grid lines. So each row gets one, which the
            // row's bold line hides.
            mesh.x_max_light_lines(0).y_max_light_lines(1).label_style(FONT).draw()?;
            let bar = |(y, (_, [low, middle, high])): (i32, &(String, [f64; 3]))| {
                ErrorBar::new_horizontal(
                    last - y,
                    *low,
                    *middle,
                    *high,
                    colour(0).filled().stroke_width(2),
                    9,
                )
            };
            chart.draw_series((0..).zip(rows).map(bar)).map(drop)
        })
    }
}
