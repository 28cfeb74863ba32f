# mypy: disable-error-code="import-not-found,import-untyped"
"""Fits the model. Needs the `train` extra, and fetches MiniLM from Hugging Face the first time."""

from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer

from solo.language.intents.features import features, meaningful
from solo.language.intents.model import DIMENSIONS, Model, Table
from solo.language.intents.reading import INTENTS
from solo.language.intents.training.corpus import STAND_INS, Example, build_vocabulary, fingerprint
from solo.language.intents.training.variants import Sample, Varier, probe, to_sample
from solo.language.intents.vocabulary import Vocabulary

ENCODER = "Xenova/all-MiniLM-L6-v2"
PASSES = 6
MEANING_WEIGHT = 0.4  # beside word features of length 1; more lets meanings drown the examples


def fit(examples: list[Example]) -> Model:
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    vocabulary = build_vocabulary(examples, tokenizer.get_vocab())
    meanings = _meanings(list(vocabulary.rows), tokenizer)
    samples = [to_sample(example, vocabulary) for example in examples]
    varier = Varier(samples, seed=0)
    samples = samples + [variant for _ in range(PASSES) for variant in varier.one_pass()]

    counter = TfidfVectorizer(
        analyzer=lambda s: [name for name, _ in features(s.tokens)], min_df=5, binary=True
    )
    counted = counter.fit_transform(samples)
    meant = _word_shares(samples, vocabulary) @ meanings * MEANING_WEIGHT
    inputs = sparse.hstack([counted, sparse.csr_matrix(meant)], format="csr", dtype=np.float32)
    rows, intents, shares = zip(
        *((row, INTENTS.index(i), share) for row, s in enumerate(samples) for i, share in s.labels.items()),
        strict=True,
    )
    fitted = LogisticRegression(C=8, max_iter=400).fit(inputs[list(rows)], intents, sample_weight=shares)

    weights, leanings = np.split(fitted.coef_.T, [counted.shape[1]])
    axes = np.linalg.svd(meanings[: vocabulary.familiar], full_matrices=False)[2][:DIMENSIONS]
    model = Model(
        fingerprint=fingerprint(),
        probe=[],
        vocabulary=vocabulary,
        features={name: row for row, name in enumerate(counter.get_feature_names_out().tolist())},
        rarity=_table(counter.idf_[:, None]),
        weights=_table(weights * counter.idf_[:, None]),
        leanings=_table(meanings @ leanings * MEANING_WEIGHT),
        meanings=_table(_unit(meanings @ axes.T)),
        bias=fitted.intercept_.tolist(),
    )
    model.probe = probe(model)
    return model


def _meanings(words: list[str], tokenizer: Any) -> Any:
    """MiniLM's vector for each word on its own, less what all words share."""
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"))
    tokenizer.enable_padding()
    batches = []
    for start in range(0, len(words), 256):
        encoded = tokenizer.encode_batch([word.replace("_", " ") for word in words[start : start + 256]])
        ids = np.array([each.ids for each in encoded], dtype=np.int64)
        mask = np.array([each.attention_mask for each in encoded], dtype=np.int64)
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]
        batches.append((states * mask[..., None]).sum(axis=1))
    vectors = _unit(np.concatenate(batches))
    vectors = _unit(vectors - vectors.mean(axis=0))
    vectors[: len(STAND_INS)] = 0
    return vectors.astype(np.float32)


def _word_shares(samples: list[Sample], vocabulary: Vocabulary) -> Any:
    cells = [
        (len(places) ** -0.5, row, vocabulary.row(sample.tokens[at][0]))
        for row, sample in enumerate(samples)
        for places in [meaningful(sample.tokens)]
        for at in places
    ]
    shares, rows, columns = zip(*cells, strict=True)
    return sparse.csr_matrix((shares, (rows, columns)), (len(samples), len(vocabulary.rows)), np.float32)


def _unit(vectors: Any) -> Any:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def _table(values: Any) -> Table:
    scale = float(np.abs(values).max()) / 127
    return Table(values.shape[1], scale, np.round(values / scale).astype(np.int8).tobytes())
