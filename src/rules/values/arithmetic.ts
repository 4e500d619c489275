import type { Fraction } from 'fraction.js';
import { daysFrom } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { fractionOf, moneyOf, NO_MONEY, numberOf, splitMoney } from './numbers.js';
import { writeValue } from './spelling.js';
import { orderOfPeriods, scaledPeriod, shifted } from './time.js';
import { isNumeric, type Type, type Value } from './value.js';

export type Arithmetic = '+' | '-' | '*' | '/' | 'min' | 'max';
export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** `up` and `down` are away from and towards zero. */
export const ROUNDINGS = ['up', 'down', 'half_up', 'half_even', 'floor', 'ceiling'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

const ORDERED: readonly Type[] = ['Integer', 'Number', 'Money', 'Date', 'Instant', 'Period'];

const MIXED: Readonly<Record<string, Type>> = {
  'Money + Money': 'Money',
  'Money - Money': 'Money',
  'Money * Number': 'Money',
  'Number * Money': 'Money',
  'Money / Number': 'Money',
  'Money / Money': 'Number',
  'Date + Period': 'Date',
  'Date - Period': 'Date',
  'Date - Date': 'Integer',
  'Instant + Period': 'Instant',
  'Instant - Period': 'Instant',
  'Period * Integer': 'Period',
};

/** The type that an operation gives; `undefined` if it is not defined for these. */
export function resultType(operator: Arithmetic, left: Type, right: Type): Type | undefined {
  if (isNumeric(left) && isNumeric(right)) return left === right && operator !== '/' ? left : 'Number';
  if (operator === 'min' || operator === 'max') return isComparable('<', left, right) ? left : undefined;
  const widened = (type: Type): Type => (type === 'Integer' ? 'Number' : type);
  return MIXED[`${left} ${operator} ${right}`] ?? MIXED[`${widened(left)} ${operator} ${widened(right)}`];
}

export function isComparable(operator: Comparison, left: Type, right: Type): boolean {
  if (isNumeric(left) && isNumeric(right)) return true;
  return left === right && (operator === '=' || operator === '!=' || ORDERED.includes(left));
}

export function compare(operator: Comparison, left: Value, right: Value, type: Type): boolean {
  const order = orderOf(left, right, type);
  if (operator === '=' || operator === '!=') return (order === 0) === (operator === '=');
  return order === 0 ? operator.endsWith('=') : order < 0 === operator.startsWith('<');
}

function orderOf(left: Value, right: Value, type: Type): number {
  if (left === right) return 0;
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (isNumeric(type)) return fractionOf(left).compare(fractionOf(right));
  if (type === 'Period') return orderOfPeriods(left, right);
  if (type === 'Instant') return Date.parse(String(left)) - Date.parse(String(right));
  if (type !== 'Money') return left < right ? -1 : 1;
  sharedCurrency(left, right);
  return splitMoney(left).amount.compare(splitMoney(right).amount);
}

export function calculate(
  operator: Arithmetic,
  left: Value,
  right: Value,
  [leftType, rightType]: readonly [Type, Type],
): Value {
  if (operator === 'min' || operator === 'max')
    return orderOf(left, right, leftType) <= 0 === (operator === 'min') ? left : right;
  if (leftType === 'Period') return scaledPeriod(left, right);
  if (rightType === 'Period')
    return shifted(left, leftType, operator === '+' ? right : scaledPeriod(right, -1));
  if (leftType === 'Date') return daysFrom(String(right), String(left));

  const amount = (value: Value, type: Type): Fraction =>
    type === 'Money' ? splitMoney(value).amount : fractionOf(value);
  const result = exactly(operator, amount(left, leftType), amount(right, rightType));
  if (leftType === 'Money' && rightType === 'Money') {
    const currency = sharedCurrency(left, right);
    return operator === '/' ? numberOf(result) : moneyOf(result, currency);
  }
  const money = leftType === 'Money' ? left : rightType === 'Money' ? right : undefined;
  return money === undefined ? numberOf(result) : moneyOf(result, splitMoney(money).currency);
}

function exactly(operator: '+' | '-' | '*' | '/', left: Fraction, right: Fraction): Fraction {
  if (operator === '+') return left.add(right);
  if (operator === '-') return left.sub(right);
  if (operator === '*') return left.mul(right);
  if (right.n !== 0n) return left.div(right);
  throw new LexpinError('division_by_zero', `\`${left.toFraction()}\` is divided by zero.`, {
    hint: 'Check the fact that gives the divisor.',
  });
}

/** To a multiple of `step`, which is a number for money too: `0.01`. */
export function round(value: Value, step: Value, mode: Rounding, type: Type): Value {
  const money = type === 'Money' ? splitMoney(value) : undefined;
  const size = fractionOf(step).abs();
  const { s: sign, n, d } = exactly('/', money?.amount ?? fractionOf(value), size);
  const [whole, twice] = [n / d, (n % d) * 2n];
  const awayFromZero = {
    up: twice > 0n,
    down: false,
    half_up: twice >= d,
    half_even: twice > d || (twice === d && whole % 2n === 1n),
    floor: twice > 0n && sign < 0n,
    ceiling: twice > 0n && sign > 0n,
  }[mode];
  const rounded = size.mul(sign * (awayFromZero ? whole + 1n : whole));
  return money ? moneyOf(rounded, money.currency) : numberOf(rounded);
}

function sharedCurrency(left: Value, right: Value): string {
  const [first, second] = [splitMoney(left).currency, splitMoney(right).currency];
  if (first === second || right === NO_MONEY) return first;
  if (left === NO_MONEY) return second;
  throw new LexpinError(
    'mixed_currencies',
    `\`${writeValue(left, 'Money')}\` and \`${writeValue(right, 'Money')}\` are in different currencies.`,
    {
      hint: 'lexpin converts nothing. Send the amounts in one currency: that of the law, where it names one.',
    },
  );
}
