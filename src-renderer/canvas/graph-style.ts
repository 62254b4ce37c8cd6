import type { StylesheetJson } from 'cytoscape';
import { token } from '../styles/token';

/** Cytoscape draws ports, wires and outlines; the lettering is in the layers around it. */
export function graphStyle(): StylesheetJson {
  const accent = token('accent');
  const danger = token('danger');
  const tinted = (kind: string): object[] => [
    rule(`node.${kind}`, { 'background-color': token(kind), 'border-color': token(kind) }),
    rule(`edge.${kind}`, { 'line-color': token(kind) }),
  ];
  const halo = (colour: string, opacity: number, padding = 5): object => ({
    'underlay-color': colour,
    'underlay-opacity': opacity,
    'underlay-padding': padding,
    'underlay-shape': 'ellipse',
  });

  return [
    rule('core', {
      'active-bg-opacity': 0,
      'selection-box-color': accent,
      'selection-box-opacity': 0.12,
      'selection-box-border-color': accent,
      'selection-box-border-width': 1,
    }),
    rule('node, edge', { 'overlay-opacity': 0 }),
    rule('.block', {
      shape: 'round-rectangle',
      'corner-radius': '8px',
      width: 'data(width)',
      height: 'data(height)',
      'background-opacity': 0,
      'border-color': accent,
    }),
    rule('.block.conflict', { 'border-width': 1.5, 'border-color': danger }),
    rule('.block.distant.conflict', { 'border-width': 9 }),
    rule('.block.blamed', {
      'border-width': 3,
      'background-color': danger,
      'background-opacity': 0.08,
    }),
    rule('.block.chosen', { 'border-width': 2, 'border-color': accent }),
    rule('.block.target', {
      'border-width': 2,
      'background-color': accent,
      'background-opacity': 0.08,
    }),

    rule('.port', { width: 10, height: 10, 'border-width': 1.5, 'z-index': 2 }),
    rule('.port.channel', {
      shape: 'polygon',
      'shape-polygon-points': '-0.8 -1 1 0 -0.8 1',
      'border-join': 'round',
    }),
    rule('.port.budget', { shape: 'round-rectangle', 'corner-radius': '2px' }),
    ...tinted('channel'),
    ...tinted('budget'),
    rule('.port.requires', { 'background-color': token('surface') }),
    rule('.port.deep', { width: 7, height: 7 }),
    rule('.port.unused', { opacity: 0.35 }),
    rule('.port.unserved', halo(token('warning'), 0.25)),
    rule('.port.involved', { ...halo(accent, 0.3), opacity: 1 }),
    rule('.port.conflict, .port.failing', { ...halo(danger, 0.3), opacity: 1 }),
    rule('.port.distant', { visibility: 'hidden' }),
    rule('.port.fit, .port.hovered, .port.chosen', { visibility: 'visible' }),
    rule('.port.hovered', halo(accent, 0.2, 6)),
    rule('.port.chosen', halo(accent, 0.4)),
    rule('.port.unfit', { opacity: 0.2, 'underlay-opacity': 0 }),
    rule('.port.fit', { ...halo(token('ok'), 0.35, 7), opacity: 1 }),
    rule('.port.target', halo(token('ok'), 0.45, 9)),

    rule('edge', {
      width: 1.6,
      'curve-style': 'straight',
      'source-endpoint': 'inside-to-node',
      'target-endpoint': 'inside-to-node',
      'z-index': 1,
    }),
    rule('edge.bent', {
      'curve-style': 'round-segments',
      'edge-distances': 'node-position',
      'segment-weights': 'data(weights)',
      'segment-distances': 'data(distances)',
      'segment-radii': 4,
    }),
    rule('edge.several', { width: 3 }),
    // With the grid's period and square corners, dashes coincide where wires share their way.
    rule('edge.dashed', { 'line-style': 'dashed', 'line-dash-pattern': [5, 5], width: 1.3 }),
    rule('edge.dashed.bent', { 'curve-style': 'segments' }),
    rule('edge.unused', { 'line-opacity': 0.4, 'z-index': 0 }),
    rule('edge.distant', { width: 4 }),
    rule('edge.involved', halo(accent, 0.18, 4)),
    rule('edge.conflict, edge.failing', {
      ...halo(danger, 0.18, 4),
      'line-color': danger,
      'line-opacity': 1,
    }),
    rule('edge.hovered', { width: 3, 'line-opacity': 1, 'z-index': 2 }),
    rule('edge.chosen', { width: 3, 'line-color': accent, 'line-opacity': 1, 'z-index': 3 }),
    rule('edge.distant.chosen, edge.distant.hovered', { width: 9 }),
    rule('.block.distant.chosen', { 'border-width': 9 }),
    rule('edge.lifted', { 'line-opacity': 0.2 }),
  ] as StylesheetJson;
}

function rule(selector: string, style: object): object {
  return { selector, style };
}
