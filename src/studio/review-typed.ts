// From a typed card to its definition, or to everything that is wrong with it. `readCard` alone accepts a card.
import { LONGEST_TEXT } from '../catalog/import/judge.ts';
import { readCard } from '../catalog/import/read-card.ts';
import { tidyText } from '../catalog/import/tidy-text.ts';
import { TracedText } from '../catalog/import/traced-text.ts';
import type { PrintedFace } from '../catalog/printed/card.ts';
import { CARD_FORMAT_VERSION, type CardDefinition, type Face } from '../language/card.ts';
import { CARD_LIMITS } from '../language/limits.ts';
import { FACE_FIELDS, type TypedFace } from '../language/typed-face.ts';
import { examineCard } from '../language/validate.ts';
import type { Finding } from '../language/violation.ts';
import { type FaceRemark, inventionHints, readFrame } from './face-remarks.ts';
import { abilitiesOf, type Paragraph, paragraphAt, readParagraphs } from './paragraphs.ts';
import { isFault, type Remark, type Review, UNREADABLE } from './review.ts';
import { durationHints, playHints, reminderHints, unreadRemark } from './text-remarks.ts';
import { printedOf, type TypedCard, typedOf } from './typed-card.ts';
import { remarkOn } from './violations.ts';

const MOST_FINDINGS = 10;
/** Each of a spell's paragraphs is read with those before it. */
const MOST_LINES = 30;

interface FaceReview {
  readonly typed: TypedFace;
  readonly face: Face;
  readonly tidy: TracedText;
  readonly paragraphs: readonly Paragraph[];
  readonly remarks: readonly FaceRemark[];
}

function excessesOf(typed: TypedFace, face: number): Remark[] {
  const lines = typed.text.split(/\\n|[\r\n\u2028\u2029]/).filter((line) => line.trim() !== '').length;
  if (lines > MOST_LINES) {
    const message = `This has ${lines} lines; the limit is ${MOST_LINES}.`;
    return [{ violation: 'LimitExceeded', face, field: 'text', message, fixes: [] }];
  }
  return FACE_FIELDS.flatMap((field) => {
    const limit = field === 'text' ? LONGEST_TEXT : CARD_LIMITS.nameLength;
    // Each "~" becomes the name.
    const names = field === 'text' ? (typed.text.match(/~|CARDNAME|NICKNAME/gi) ?? []) : [];
    const length = names.reduce((sum, name) => sum + Math.max(0, typed.name.length - name.length), typed[field].length);
    const message = `This has ${length} characters${names.length > 0 ? ' with the name written out' : ''}; the limit is ${limit}.`;
    return length > limit ? { violation: 'LimitExceeded', face, field, message, fixes: [] } : [];
  });
}

function reviewFace(typed: TypedFace, printed: PrintedFace, newSubtypes: readonly string[]): FaceReview {
  const { frame, remarks } = readFrame(typed, printed);
  // How a text is read depends on the card's type.
  const tidy = frame.types.length === 0 ? new TracedText('') : tidyText(typed.text, frame);
  const paragraphs = readParagraphs(tidy.text, frame, newSubtypes);
  const abilities = abilitiesOf(paragraphs);
  const unread = paragraphs.flatMap((each) =>
    each.stop === null ? [] : unreadRemark(each, each.stop, tidy, typed.text),
  );
  return {
    typed,
    face: { ...frame, ...(abilities.length > 0 && { abilities }) },
    tidy,
    paragraphs,
    remarks: [
      ...remarks,
      ...unread,
      ...inventionHints(typed, frame, newSubtypes),
      ...reminderHints(typed.text),
      ...durationHints({ ...frame, abilities }),
      ...playHints({ ...frame, abilities }),
    ],
  };
}

/** A finding is left unsaid if it may only follow from something that could not be read. */
function placed(finding: Finding, reviews: readonly FaceReview[]): Remark[] {
  const index = finding.path[0] === 'back' && finding.path.length > 1 ? 1 : 0;
  const review = reviews[index];
  if (review === undefined || review.face.types.length === 0) return [];
  const path = finding.path.slice(index);
  const remark = remarkOn({ ...finding, path }, review.face, review.typed);
  const unread = review.remarks.filter(({ violation }) => violation === UNREADABLE).map(({ field }) => field);
  const isInParagraph = remark.field === 'text' && path.length > 1;
  if (!isInParagraph && unread.includes(remark.field)) return [];
  if (unread.includes('text') && (finding.violation === 'UnboundReference' || /"\*"/.test(finding.message))) return [];
  const paragraph = isInParagraph ? paragraphAt(review.paragraphs, path.slice(1)) : undefined;
  return [{ ...remark, face: index, span: paragraph && review.tidy.origin(paragraph.from, paragraph.to) }];
}

function costHints(card: CardDefinition): Remark[] {
  if (card.cost !== undefined || card.types.includes('land')) return [];
  const message = 'With no mana cost, it cannot be cast in the usual way.';
  return [{ violation: null, face: 0, field: 'cost', message, hint: 'Write 0 for a card that is free.', fixes: [] }];
}

export function reviewTyped(typed: TypedCard): Review {
  const excesses = typed.faces.flatMap(excessesOf);
  if (excesses.length > 0) return { definition: null, sketch: null, typed: null, remarks: excesses };
  const printed = printedOf(typed);
  const { newSubtypes = [] } = printed;
  const reviews = typed.faces.flatMap((face, index) => {
    const tidied = printed.faces[index];
    return tidied === undefined ? [] : reviewFace(face, tidied, newSubtypes);
  });
  const [front = { name: '', types: [] }, back] = reviews.map(({ face }) => face);
  const sketch: CardDefinition = {
    version: CARD_FORMAT_VERSION,
    ...front,
    ...(back && { back }),
    ...(typed.layout !== 'normal' && typed.layout !== 'transform' && { layout: typed.layout }),
    ...(newSubtypes.length > 0 && { new_subtypes: newSubtypes }),
  };
  const remarks = [
    ...reviews.flatMap((review, face) => review.remarks.map((remark) => ({ ...remark, face }))),
    ...examineCard(sketch)
      .findings.slice(0, MOST_FINDINGS)
      .flatMap((finding) => placed(finding, reviews)),
  ];
  if (remarks.some(isFault)) return { definition: null, sketch, typed: null, remarks };
  const reading = readCard(printed);
  if ('reason' in reading) {
    const refusal: Remark = { violation: UNREADABLE, face: 0, field: 'text', message: reading.reason, fixes: [] };
    return { definition: null, sketch, typed: null, remarks: [refusal, ...remarks] };
  }
  const { definition } = reading;
  return {
    definition,
    sketch: definition,
    typed: typedOf(definition),
    remarks: [...remarks, ...costHints(definition)],
  };
}
