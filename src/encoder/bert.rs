//! BERT's forward pass (Devlin and others, 2019). The tokens of several texts are the rows of one matrix, with no padding.

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::Matrix;
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};
use serde::Deserialize;

use super::weights::{Table, Weights};
use crate::{Error, Result};

const SHAPES_AGREE: &str = "the shapes were checked as the weights were read";

/// As `config.json` has it.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Shape {
    vocab_size: usize,
    pub max_position_embeddings: usize,
    type_vocab_size: usize,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    layer_norm_eps: f32,
}

pub(super) struct Bert {
    shape: Shape,
    weights: Weights,
    words: Table,
    positions: Table,
    segments: Table,
    input_norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    queries: Linear,
    keys: Linear,
    values: Linear,
    after_attention: Linear,
    attention_norm: Norm,
    widening: Linear,
    narrowing: Linear,
    output_norm: Norm,
}

struct Linear {
    inputs: usize,
    matrix: PackedBMatrix<f32>,
    bias: Vec<f32>,
}

struct Norm {
    scale: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl Bert {
    pub fn load(shape: Shape, weights: Weights) -> Result<Self> {
        let Shape { hidden_size: width, intermediate_size: wide, .. } = shape;
        if width == 0 || wide == 0 || width.checked_rem(shape.num_attention_heads) != Some(0) {
            return Err(Error::input("config.json: its sizes do not fit together"));
        }
        let norm = |name: &str| -> Result<Norm> {
            let [scale, bias] =
                ["weight", "bias"].map(|part| weights.read(&format!("{name}.LayerNorm.{part}"), &[width]));
            Ok(Norm { scale: scale?, bias: bias?, epsilon: shape.layer_norm_eps })
        };
        let layer = |index: usize| {
            let name = |part: &str| format!("encoder.layer.{index}.{part}");
            let linear = |part: &str, inputs, outputs| Linear::load(&weights, &name(part), inputs, outputs);
            Ok(Layer {
                queries: linear("attention.self.query", width, width)?,
                keys: linear("attention.self.key", width, width)?,
                values: linear("attention.self.value", width, width)?,
                after_attention: linear("attention.output.dense", width, width)?,
                attention_norm: norm(&name("attention.output"))?,
                widening: linear("intermediate.dense", width, wide)?,
                narrowing: linear("output.dense", wide, width)?,
                output_norm: norm(&name("output"))?,
            })
        };
        let table =
            |name: &str, rows| weights.table(&format!("embeddings.{name}_embeddings.weight"), &[rows, width]);
        Ok(Self {
            shape,
            words: table("word", shape.vocab_size)?,
            positions: table("position", shape.max_position_embeddings)?,
            segments: table("token_type", shape.type_vocab_size)?,
            input_norm: norm("embeddings")?,
            layers: (0..shape.num_hidden_layers).map(layer).collect::<Result<_>>()?,
            weights,
        })
    }

    pub fn width(&self) -> usize {
        self.shape.hidden_size
    }

    /// A few weights that identify the model. Any training changes them, and hashing all the weights would take longer
    /// than most summaries.
    pub fn sample_of_weights(&self) -> Vec<&[f32]> {
        self.layers.iter().flat_map(|layer| [&*layer.queries.bias, &layer.output_norm.scale]).collect()
    }

    /// A row for each token of each text.
    pub fn run(&self, texts: &[Vec<u32>]) -> Result<Vec<f32>> {
        let gemm = &GemmExecutor::new();
        let mut states = self
            .embed(texts)
            .ok_or_else(|| Error::input("the model's tokeniser does not fit its weights"))?;
        self.input_norm.apply(&mut states);
        for layer in &self.layers {
            let attended = self.attend(gemm, layer, &states, texts);
            layer.after_attention.add_to(gemm, &attended, &mut states);
            layer.attention_norm.apply(&mut states);
            let mut widened = layer.widening.of(gemm, &states);
            Gelu {}.map_mut(&mut widened);
            layer.narrowing.add_to(gemm, &widened, &mut states);
            layer.output_norm.apply(&mut states);
        }
        Ok(states)
    }

    fn embed(&self, texts: &[Vec<u32>]) -> Option<Vec<f32>> {
        let mut states = Vec::new();
        for (position, &token) in texts.iter().flat_map(|tokens| tokens.iter().enumerate()) {
            let word = self.weights.row(&self.words, token as usize)?;
            let (position, segment) =
                (self.weights.row(&self.positions, position)?, self.weights.row(&self.segments, 0)?);
            states.extend(
                word.zip(segment).zip(position).map(|((word, segment), position)| word + segment + position),
            );
        }
        Some(states)
    }

    /// Each token attends to those of its own text.
    fn attend(&self, gemm: &GemmExecutor, layer: &Layer, states: &[f32], texts: &[Vec<u32>]) -> Vec<f32> {
        let [queries, keys, values] =
            [&layer.queries, &layer.keys, &layer.values].map(|linear| linear.of(gemm, states));
        let (width, head_width) = (self.width(), self.width() / self.shape.num_attention_heads);
        let (mut attended, mut text_start) = (vec![0.0; states.len()], 0);
        for tokens in texts.iter().map(Vec::len).filter(|&tokens| tokens > 0) {
            let (mut shares, mut mixed) = (vec![0.0; tokens * tokens], vec![0.0; tokens * head_width]);
            for start in (text_start..text_start + width).step_by(head_width) {
                let [queries, keys, values] = [&queries, &keys, &values].map(|all| {
                    Matrix::from_slice_with_strides([tokens, head_width], &all[start..], [width, 1])
                        .expect(SHAPES_AGREE)
                });
                multiply(gemm, queries, keys.transposed(), (head_width as f32).sqrt().recip(), &mut shares);
                shares.chunks_mut(tokens).for_each(|row| _ = Softmax::new_mut(row).dispatch());
                multiply(gemm, Matrix::from_data([tokens, tokens], &*shares), values, 1.0, &mut mixed);
                for (row, head_output) in attended[start..].chunks_mut(width).zip(mixed.chunks(head_width)) {
                    row[..head_width].copy_from_slice(head_output);
                }
            }
            text_start += tokens * width;
        }
        attended
    }
}

fn multiply(gemm: &GemmExecutor, left: Matrix, right: Matrix, alpha: f32, product: &mut [f32]) {
    let options = GemmOptions { alpha, ..GemmOptions::default() };
    gemm.gemm(product, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), options).expect(SHAPES_AGREE);
}

impl Linear {
    fn load(weights: &Weights, name: &str, inputs: usize, outputs: usize) -> Result<Self> {
        let matrix = weights.read(&format!("{name}.weight"), &[outputs, inputs])?;
        let matrix =
            GemmExecutor::<f32>::new().prepack_b(Matrix::from_data([outputs, inputs], &*matrix).transposed());
        Ok(Self { inputs, matrix, bias: weights.read(&format!("{name}.bias"), &[outputs])? })
    }

    fn of(&self, gemm: &GemmExecutor, input: &[f32]) -> Vec<f32> {
        let mut output = vec![0.0; input.len() / self.inputs * self.bias.len()];
        self.add_to(gemm, input, &mut output);
        output
    }

    fn add_to(&self, gemm: &GemmExecutor, input: &[f32], output: &mut [f32]) {
        let input = Matrix::from_data([input.len() / self.inputs, self.inputs], input);
        let options =
            GemmOptions { beta: 1.0, bias: Some(BiasVector::Row(&self.bias)), ..GemmOptions::default() };
        gemm.gemm(output, GemmInputA::Unpacked(input), GemmInputB::Packed(&self.matrix), options)
            .expect(SHAPES_AGREE);
    }
}

impl Norm {
    fn apply(&self, states: &mut [f32]) {
        for row in states.chunks_mut(self.scale.len()) {
            let mean = Sum::new(row).dispatch() / row.len() as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}
