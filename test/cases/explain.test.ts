import { testCases } from './cases';

testCases('explain', ['--explain', '600']);
