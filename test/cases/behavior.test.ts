import { testCases } from './cases';

testCases('behavior');
